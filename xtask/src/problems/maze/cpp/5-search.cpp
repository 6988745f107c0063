//# The search from the starts.
//% set outcome = {"Unwanted": " from the starts",
                  "Everywhere": ". Returns the farthest cell, or NONE if some cannot be reached"}[goal.rule]
//% set outcome = outcome | default(". Returns the nearest goal, or NONE")
//% set goes_on = goal.rule == "Everywhere" or distances
//% set may_lose_start = open_start and walls
//% set single_start = start.is_one_cell and not may_lose_start
//% if count_start and weighted
//% set first_cost = "costOf(grid[start])" if single_start else "costOf(grid[cell])"
//% else
//% set first_cost = 1 if count_start else 0
//% endif
//% set price = ["costOf(grid[next])" if weighted else "", "MOVES[m].times" if priced else ""] | select | join(" * ")
//# Whether `cell` is a start, or a goal. Unless it stands `alone`, it binds as tightly as a call.
//% macro is_end(which, end, alone=false)
//% set marks = "is" ~ which | title ~ "(grid[cell])"
//% if end.rule in ["Edge", "MarksOnly"]
${"isOnEdge(cell)" if end.rule == "Edge" else marks -}
//% else
${"" if alone else "("}${"" if end.is_one_cell else marks ~ " || "}cell == ${which}${"" if alone else ")" -}
//% endif
//% endmacro
//# What the search does with each cell whose turn has come.
//% set at_goal
//% set walker = "!isFlame && " if fires else ""
//% if goal.rule == "Everywhere"
found = cell;
//% elif goes_on
if (found == NONE && ${walker}${is_end("goal", goal)}) found = cell;
//% else
if (${walker}${is_end("goal", goal, alone=not fires)}) return cell;
//% endif
//% endset
//% if searches
//% if unit
// Breadth-first search${outcome}.
${"int" if seeks else "void"} search() {
    dist.assign(cells, NONE);
//% if route
    parent.assign(cells, NONE);
//% endif
    std::queue<int> queue;
//% if fires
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
        if (!${is_end("start", start)}${" || isWall(grid[cell])" if may_lose_start else ""}) continue;
        dist[cell] = ${first_cost};
        queue.push(cell);
    }
//% endif
//% if seeks and goes_on
    int found = NONE;
//% endif
    for (; !queue.empty(); queue.pop()) {
//% if fires
        bool isFlame = queue.front() >= cells;
        int cell = queue.front() % cells;
//% else
        int cell = queue.front();
//% endif
//% if seeks
        ${at_goal | trim}
//% endif
        for (int m = 0; m < MOVE_COUNT; m++) {
            int next = neighbour(cell, MOVES[m]);
//% if fires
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
        if (!${is_end("start", start)}${" || isWall(grid[cell])" if may_lose_start else ""}) continue;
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
        ${at_goal | trim}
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
//% if goal.rule == "Everywhere"
    for (int cell = 0; cell < cells; cell++)
        if (dist[cell] == NONE${" && !isWall(grid[cell])" if walls else ""}) return NONE;
//% endif
//% if seeks
    return ${"found" if goes_on else "NONE"};
//% endif
}

//% endif
