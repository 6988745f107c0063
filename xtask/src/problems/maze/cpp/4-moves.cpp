//# Where the moves lead, and the regions that they join.
//% if goal.rule == "Edge"
bool isOnEdge(int cell) {
    int row = cell / cols, col = cell % cols;
    return row == 0 || row == rows - 1 || col == 0 || col == cols - 1;
}

//% endif
// Where a move leads, or NONE. Cells are numbered in reading order.
int neighbour(int cell, const Move& move) {
//% if jumps
    int reach = move.jumps ? jumpOf(grid[cell]) : 1;
//% endif
    int row = cell / cols${" % rows" if layered else ""} + move.rows${" * reach" if jumps else ""};
    int col = cell % cols + move.cols${" * reach" if jumps else ""};
    if (row < 0 || row >= rows || col < 0 || col >= cols) return NONE;
//% if layered
    int layer = cell / (rows * cols) + move.layers;
    if (layer < 0 || layer >= layers) return NONE;
//% endif
//% if walls
    int next = ${"(layer * rows + row)" if layered else "row"} * cols + col;
    return isWall(grid[next]) ? NONE : next;
//% else
    return ${"(layer * rows + row)" if layered else "row"} * cols + col;
//% endif
}

//% if regions
// Fills each region from its first cell, with a stack of our own: recursion would overflow.
void measureRegions() {
    std::vector<bool> seen(cells, false);
    areas.clear();
    for (int first = 0; first < cells; first++) {
        if (seen[first]${" || isWall(grid[first])" if walls else ""}) continue;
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
