//# The search: BFS if every step costs 1, and otherwise Dijkstra's algorithm.
//% set may_ignore_start = open_start and walls
//% set visits_all = goal.rule == "Everywhere" or prints_distances
//# The condition that `cell` is this end.
//% macro is_end(end)
//% if end.rule == "Edge"
isOnEdge(cell)
//% elif end.is_one_cell
cell == ${end.name}
//% elif end.has_variable
is${end.name | title}(grid[cell]) || cell == ${end.name}
//% else
is${end.name | title}(grid[cell])
//% endif
//% endmacro
//# The same, with the parentheses that it needs after `!` or `&&`.
//% macro operand(end)
//% set condition = is_end(end) | trim
${"(" ~ condition ~ ")" if end.has_variable else condition -}
//% endmacro
//% macro begin_at(cell)
//% if not count_start
dist[${cell}] = 0;
//% elif cells_have_costs
dist[${cell}] = costOf(grid[${cell}]);
//% else
dist[${cell}] = 1;
//% endif
//% if uses_bfs
queue.push(${cell});
//% else
heap.push(Entry(dist[${cell}], ${cell}));
//% endif
//% endmacro
//% macro check_goal()
//% if goal.rule == "Everywhere"
found = cell;
//% elif visits_all
if (found == NONE && ${"!isFlame && " if fires}${operand(goal)}) found = cell;
//% elif fires
if (!isFlame && ${operand(goal)}) return cell;
//% else
if (${is_end(goal) | trim}) return cell;
//% endif
//% endmacro
//% if has_start
//% set algorithm = "BFS" if uses_bfs else "Dijkstra's algorithm"
//% if not has_goal
// ${algorithm}. Finds the distance from the nearest start to each cell.
void search() {
//% elif goal.rule == "Everywhere"
// ${algorithm}. Returns the farthest cell, or NONE if some cell cannot be reached.
int search() {
//% else
// ${algorithm}. Returns the nearest goal, or NONE if no goal can be reached.
int search() {
//% endif
    dist.assign(cells, NONE);
//% if prints_route
    parent.assign(cells, NONE);
//% endif
//% if uses_bfs
    std::queue<int> queue;
//% else
    // Steps have different costs, so we need a priority queue to get the cheapest cell first.
    typedef std::pair<long long, int> Entry;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<Entry> > heap;
//% endif
//% if fires
    // Fire uses the same queue, as cells + cell. It is pushed first, so it moves before we do.
    std::vector<bool> burnt(cells, false);
    for (int cell = 0; cell < cells; cell++) {
        burnt[cell] = isFire(grid[cell]);
        if (burnt[cell]) queue.push(cells + cell);
    }
//% endif
//% if start.is_one_cell and not may_ignore_start
    ${begin_at("start") | trim | indent(4)}
//% else
    for (int cell = 0; cell < cells; cell++) {
        if (!${operand(start)}${" || isWall(grid[cell])" if may_ignore_start}) continue;
        ${begin_at("cell") | trim | indent(8)}
    }
//% endif
//% if has_goal and visits_all
    int found = NONE;
//% endif
//% if uses_bfs
    for (; !queue.empty(); queue.pop()) {
//% if fires
        bool isFlame = queue.front() >= cells;
        int cell = queue.front() % cells;
//% else
        int cell = queue.front();
//% endif
//% else
    while (!heap.empty()) {
        long long queuedCost = heap.top().first;
        int cell = heap.top().second;
        heap.pop();
        if (queuedCost > dist[cell]) continue;  // A cheaper path was found after this push.
//% endif
//% if has_goal
        ${check_goal() | trim}
//% endif
        for (int m = 0; m < MOVE_COUNT; m++) {
            int next = neighbour(cell, MOVES[m]);
//% if fires
            if (next == NONE || burnt[next] || dist[next] != NONE) continue;
            if (isFlame) {
//% if fireproof
                burnt[next] = !isFireproof(grid[next]);
                if (burnt[next]) queue.push(cells + next);
//% else
                burnt[next] = true;
                queue.push(cells + next);
//% endif
                continue;
            }
//% elif uses_bfs
            if (next == NONE || dist[next] != NONE) continue;
//% endif
//% if uses_bfs
            dist[next] = dist[cell] + 1;  // Mark it now, so that it enters the queue only once.
//% else
//% set factors = ["costOf(grid[next])" if cells_have_costs,
                  "MOVES[m].times" if moves_have_costs] | select
            if (next == NONE) continue;
            long long cost = dist[cell] + ${factors | join(" * ")};
            if (dist[next] != NONE && dist[next] <= cost) continue;
            dist[next] = cost;
//% endif
//% if prints_route
            parent[next] = cell;
//% endif
            ${"queue.push(next)" if uses_bfs else "heap.push(Entry(cost, next))"};
        }
    }
//% if goal.rule == "Everywhere"
    for (int cell = 0; cell < cells; cell++)
        if (dist[cell] == NONE${" && !isWall(grid[cell])" if walls}) return NONE;
//% endif
//% if has_goal
    return ${"found" if visits_all else "NONE"};
//% endif
}

//% endif
