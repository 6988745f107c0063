//% for header in headers
#include <${header}>
//% endfor

const int NONE = -1;
struct Move { ${move_fields} };
const int MOVE_COUNT = ${move_count};
const Move MOVES[MOVE_COUNT] = {${moves}};

//% for declaration in declarations
${declaration};
//% endfor
//% if functions

//% endif
//% for function in functions
${function}
//% endfor

//% if wide
// Adds the characters of UTF-8 text, each as its bytes side by side in one number.
void append(Symbols& symbols, const std::string& text) {
    for (size_t i = 0; i < text.size(); i++) {
        if ((text[i] & 0xC0) != 0x80) symbols.push_back(0);  // Such a byte begins a character.
        symbols.back() = symbols.back() << 8 | (text[i] & 0xFF);
    }
}

//% endif
// Returns false at the end of the input.
bool readCase() {
//% if before
    if (!(std::cin >> ${before})${zero_test}) return false;
//% endif
//% if square
    cols = rows;
//% endif
//% if grid and sized
    cells = ${cell_count};
//% endif
//% if grid == "ints" and sized
    grid.resize(cells);
    for (int cell = 0; cell < cells; cell++)
        if (!(std::cin >> grid[cell])) return false;
//% elif grid == "chars" and sized
    grid.clear();
    for (std::string word; (int)grid.size() < cells;) {
        if (!(std::cin >> word)) return false;
        ${"append(grid, word)" if wide else "grid += word"};
    }
//% elif grid == "lines" and sized
//% if before
    std::cin.ignore(1 << 20, '\n');  // The drawing begins on the next line.
//% endif
    grid.clear();
    for (std::string line; (int)grid.size() < cells;) {
        if (!std::getline(std::cin, line)) return false;
        size_t end = grid.size() + cols;
        line.erase(line.find_last_not_of(" \t\r") + 1);
        ${"append(grid, line)" if wide else "grid += line"};
        grid.resize(end, ' ');
    }
//% elif grid
    std::vector<Symbols> lines;  // A line is a row, up to a blank line.
    for (std::string line; std::getline(std::cin, line);) {
        line.erase(line.find_last_not_of(" \t\r") + 1);
        if (line.empty() && !lines.empty()) break;
        if (line.empty()) continue;
//% if grid == "ints"
        std::replace(line.begin(), line.end(), ',', ' ');
        std::istringstream numbers(line);
        lines.push_back(Symbols());
        for (long long number; numbers >> number;) lines.back().push_back(number);
//% else
//% if grid == "chars"
        line.erase(std::remove(line.begin(), line.end(), ' '), line.end());
//% endif
//% if wide
        lines.push_back(Symbols());
        append(lines.back(), line);
//% else
        lines.push_back(line);
//% endif
//% endif
    }
    if (lines.empty()) return false;
    rows = lines.size();
//% if grid == "lines"
    cols = 0;
    for (int row = 0; row < rows; row++) cols = std::max(cols, (int)lines[row].size());
    for (int row = 0; row < rows; row++) lines[row].resize(cols, ' ');
//% else
    cols = lines[0].size();
//% endif
    cells = rows * cols;
    grid.clear();
    for (int row = 0; row < rows; row++) grid.insert(grid.end(), lines[row].begin(), lines[row].end());
//% else
    cells = ${cell_count};
//% endif
//% if after
    std::cin >> ${after};
//% if grid == "lines" and sized and not before
    std::cin.ignore(1 << 20, '\n');
//% endif
//% endif
//% for statement in ends
    ${statement};
//% endfor
    return true;
}

//% if edge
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
//% if searches
//% if unit
// Breadth-first search${outcome}.
${"int" if seeks else "void"} search() {
    dist.assign(cells, NONE);
//% if route
    parent.assign(cells, NONE);
//% endif
    std::queue<int> queue;
//% if fire
    // The fire shares the queue and goes first, so it wins a cell that both reach in one step.
    std::vector<bool> burnt(cells, false);
    for (int cell = 0; cell < cells; cell++) {
        burnt[cell] = isFire(grid[cell]);
        if (burnt[cell]) queue.push(cells + cell);
    }
//% endif
//% if single_start
    dist[start] = ${first_cost};
    queue.push(start);
//% else
    for (int cell = 0; cell < cells; cell++) {
        if (!${is_start}) continue;
        dist[cell] = ${first_cost};
        queue.push(cell);
    }
//% endif
//% if seeks and goes_on
    int found = NONE;
//% endif
    for (; !queue.empty(); queue.pop()) {
//% if fire
        bool isFlame = queue.front() >= cells;
        int cell = queue.front() % cells;
//% else
        int cell = queue.front();
//% endif
//% if seeks
        ${at_goal}
//% endif
        for (int m = 0; m < MOVE_COUNT; m++) {
            int next = neighbour(cell, MOVES[m]);
//% if fire
            if (next == NONE || burnt[next] || dist[next] != NONE) continue;
            if (isFlame) {
                burnt[next] = ${"!isFireproof(grid[next])" if fireproof else "true"};
                ${"if (burnt[next]) " if fireproof else ""}queue.push(cells + next);
                continue;
            }
//% else
            if (next == NONE || dist[next] != NONE) continue;
//% endif
            dist[next] = dist[cell] + 1;  // Marked as it enters the queue, so it waits only once.
//% if route
            parent[next] = cell;
//% endif
            queue.push(next);
        }
    }
//% else
// Dijkstra's search${outcome}.
${"int" if seeks else "void"} search() {
    dist.assign(cells, NONE);
//% if route
    parent.assign(cells, NONE);
//% endif
    // Steps differ in cost, so a plain queue would not hand out the cheapest cell first.
    typedef std::pair<long long, int> Entry;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<Entry> > heap;
//% if single_start
    dist[start] = ${first_cost};
    heap.push(Entry(dist[start], start));
//% else
    for (int cell = 0; cell < cells; cell++) {
        if (!${is_start}) continue;
        dist[cell] = ${first_cost};
        heap.push(Entry(dist[cell], cell));
    }
//% endif
//% if seeks and goes_on
    int found = NONE;
//% endif
    while (!heap.empty()) {
        long long waited = heap.top().first;
        int cell = heap.top().second;
        heap.pop();
        if (waited > dist[cell]) continue;  // A cheaper way turned up meanwhile.
//% if seeks
        ${at_goal}
//% endif
        for (int m = 0; m < MOVE_COUNT; m++) {
            int next = neighbour(cell, MOVES[m]);
            if (next == NONE) continue;
            long long cost = dist[cell] + ${price};
            if (dist[next] != NONE && dist[next] <= cost) continue;
            dist[next] = cost;
//% if route
            parent[next] = cell;
//% endif
            heap.push(Entry(cost, next));
        }
    }
//% endif
//% if everywhere
    for (int cell = 0; cell < cells; cell++)
        if (dist[cell] == NONE${" && !isWall(grid[cell])" if walls else ""}) return NONE;
//% endif
//% if seeks
    return ${"found" if goes_on else "NONE"};
//% endif
}

//% endif
int main() {
    std::ios::sync_with_stdio(false);
//% if counted
    int cases = 0;
    std::cin >> cases;
//% if grid == "lines" and sized and not before
    std::cin.ignore(1 << 20, '\n');
//% endif
    for (int number = 1; number <= cases && readCase(); number++) {
//% elif numbered
    for (int number = 1; readCase(); number++) {
//% else
    while (readCase()) {
//% endif
//% if regions
        measureRegions();
//% endif
//% if seeks
        int end = search();
        if (end == NONE${" || dist[end] > limit" if limited else ""}) {
//% for statement in not_found
            ${statement}
//% endfor
            continue;
        }
//% elif searches
        search();
//% endif
//% if route
        std::vector<int> route;
        for (int cell = end; cell != NONE; cell = parent[cell]) route.push_back(cell);
        std::reverse(route.begin(), route.end());
//% endif
//% if reached
        int reached = 0;
        for (int cell = 0; cell < cells; cell++) reached += dist[cell] != NONE${" && dist[cell] <= limit" if limited else ""};
//% endif
//% for statement in found
        ${statement}
//% endfor
    }
    return 0;
}
