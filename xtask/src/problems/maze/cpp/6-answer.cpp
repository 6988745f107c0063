//# The loop over the cases. It prints with std::cout, because compilers differ in how printf
//# prints a 64-bit number.
//% set values = {"Cost": "dist[end]", "CaseNumber": "number", "StartName": "from", "GoalName": "to",
                 "Reached": "reached", "Regions": "areas.size()",
                 "Largest": "(areas.empty() ? 0 : areas.back())"}
//% macro print_list(piece)
//% set plus = " + 1" if base else ""
//% if piece.kind == "Dirs"
for (size_t i = 1; i < route.size(); i++)
    std::cout << (route[i] / cols == route[i - 1] / cols ? "LR" : "UD")[route[i] > route[i - 1]];
//% elif piece.kind == "Path"
for (size_t i = 0; i < route.size(); i++)
    std::cout << (i ? "\n(" : "(") << route[i] / cols${plus} << ", " << route[i] % cols${plus} << ")";
//% elif piece.kind == "Distances"
for (int cell = 0; cell < cells; cell++)
    std::cout << (cell == 0 ? "" : cell % cols == 0 ? "\n" : " ") << dist[cell];
//% else
for (size_t i = 0; i < areas.size(); i++)
    std::cout << (i ? ${piece.text} : "") << areas[i];
//% endif
//% endmacro
//# Texts and values share one statement. A list needs a loop. The last piece is always a text.
//% macro print(pieces)
//% set waiting = namespace(values=[])
//% for piece in pieces
//% if piece.kind == "Text" or piece.kind in values
//% set waiting.values = waiting.values + [values[piece.kind] | default(piece.text)]
//% else
//% if waiting.values
std::cout << ${waiting.values | join(" << ")};
//% endif
//% set waiting.values = []
${print_list(piece) | trim}
//% endif
//% endfor
std::cout << ${waiting.values | join(" << ")};
//% endmacro
int main() {
    std::ios::sync_with_stdio(false);
//% if is_counted
    int cases = 0;
    std::cin >> cases;
//% if drawing_comes_first
    std::cin.ignore(1 << 20, '\n');
//% endif
    for (int number = 1; number <= cases && readCase(); number++) {
//% elif prints_case_number
    for (int number = 1; readCase(); number++) {
//% else
    while (readCase()) {
//% endif
//% if prints_regions
        measureRegions();
//% endif
//% if has_goal
        int end = search();
        if (end == NONE${" || dist[end] > limit" if has_limit}) {
            ${print(not_found) | trim | indent(12)}
            continue;
        }
//% elif has_start
        search();
//% endif
//% if prints_route
        std::vector<int> route;
        for (int cell = end; cell != NONE; cell = parent[cell]) route.push_back(cell);
        std::reverse(route.begin(), route.end());
//% endif
//% if prints_reached
        int reached = 0;
        for (int cell = 0; cell < cells; cell++) reached += dist[cell] != NONE${" && dist[cell] <= limit" if has_limit};
//% endif
        ${print(found) | trim | indent(8)}
    }
    return 0;
}
