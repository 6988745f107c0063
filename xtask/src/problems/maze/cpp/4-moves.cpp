//# The neighbours of a cell, and the regions.
//% if goal.rule == "Edge"
bool isOnEdge(int cell) {
    int row = cell / cols, col = cell % cols;
    return row == 0 || row == rows - 1 || col == 0 || col == cols - 1;
}

//% endif
//% set row_in_layer = "cell / cols % rows" if has_layers else "cell / cols"
//% set row_in_grid = "(layer * rows + row)" if has_layers else "row"
//% set times_reach = " * reach" if has_jumps else ""
// Returns the cell that a move leads to, or NONE. Cells are numbered row by row, from 0.
int neighbour(int cell, const Move& move) {
//% if has_jumps
    int reach = move.jumps ? jumpOf(grid[cell]) : 1;
//% endif
    int row = ${row_in_layer} + move.rows${times_reach};
    int col = cell % cols + move.cols${times_reach};
    if (row < 0 || row >= rows || col < 0 || col >= cols) return NONE;
//% if has_layers
    int layer = cell / (rows * cols) + move.layers;
    if (layer < 0 || layer >= layers) return NONE;
//% endif
//% if walls
    int next = ${row_in_grid} * cols + col;
    return isWall(grid[next]) ? NONE : next;
//% else
    return ${row_in_grid} * cols + col;
//% endif
}

//% if prints_regions
// Counts the cells of each region by DFS. It uses no recursion, which could overflow the stack.
void measureRegions() {
    std::vector<bool> seen(cells, false);
    areas.clear();
    for (int first = 0; first < cells; first++) {
        if (seen[first]${" || isWall(grid[first])" if walls}) continue;
        seen[first] = true;
        areas.push_back(0);
        for (std::vector<int> stack(1, first); !stack.empty(); areas.back()++) {
            int cell = stack.back();
            stack.pop_back();
            for (int m = 0; m < MOVE_COUNT; m++) {
                int next = neighbour(cell, MOVES[m]);
                if (next == NONE || seen[next]) continue;
                seen[next] = true;
                stack.push_back(next);
            }
        }
    }
    std::sort(areas.begin(), areas.end());
}

//% endif
