//# The headers, the moves and the global variables.
#include <algorithm>
//% if squares
#include <cctype>
#include <cstdlib>
//% endif
//% if uses_dijkstra
#include <functional>
//% endif
#include <iostream>
//% if has_start
#include <queue>
//% endif
//% if grid == "Ints" and not is_sized
#include <sstream>
//% endif
//% if squares or grid
#include <string>
//% endif
#include <vector>

const int NONE = -1;
//% set columns = ["layers" if has_layers, "rows", "cols",
                  "jumps" if has_jumps,
                  "times" if moves_have_costs] | select | list
struct Move { int ${columns | join(", ")}; };
const int MOVE_COUNT = ${moves | length};
//% macro entry(move)
{ {%- for column in columns %}${move[column]}${", " if not loop.last}{% endfor -%} }
//% endmacro
//% macro line(moves)
{% for move in moves %}${entry(move) | trim}${", " if not loop.last}{% endfor %}
//% endmacro
//# The table takes at most three lines.
//% set per_line = [8, (moves | length + 2) // 3] | max
//% set table
{% for part in moves | batch(per_line) %}${line(part) | trim}${",\n    " if not loop.last}{% endfor %}
//% endset
const Move MOVES[MOVE_COUNT] = {${table | trim}};

//% set end_cells = [start, goal] | selectattr("has_variable") | map(attribute="name") | list
int ${(sizes + ["cells"] + coordinates + end_cells) | join(", ")};
//% if long_numbers
long long ${long_numbers | join(", ")};
//% endif
//% if squares
std::string ${squares | join(", ")};
//% endif
//% set vectors = ["dist" if uses_bfs,
                  "parent" if prints_route,
                  "areas" if prints_regions] | select | list
//% if vectors
std::vector<int> ${vectors | join(", ")};
//% endif
//% if uses_dijkstra
std::vector<long long> dist;
//% endif
