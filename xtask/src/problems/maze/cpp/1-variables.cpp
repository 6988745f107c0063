//# The headers, the moves and the global variables. The later parts use the facts that are set here.
//% set name = {"Layers": "layers", "Rows": "rows", "Cols": "cols", "Side": "rows", "Limit": "limit",
               "StartRow": "startRow", "StartCol": "startCol", "GoalRow": "goalRow", "GoalCol": "goalCol",
               "StartSquare": "from", "GoalSquare": "to", "Skipped": "skipped"}
//% set layered = "Layers" in slots
//% set limited = "Limit" in slots
//% set squares = "StartSquare" in slots or "GoalSquare" in slots
//% set searches = start.rule != "Unwanted"
//% set seeks = goal.rule != "Unwanted"
//% set priced = moves | rejectattr("times", "==", 1) | list
//# The variables of those `wanted` that the layout has, each with its constant if it is one.
//% macro declare(wanted)
//% for slot in wanted if slot in slots or slot in ["Rows", "Cols"]
//% set constant = constants[slot] | default(constants.Side | default("") if slot in ["Rows", "Cols"] else "")
${name[slot]}${" = " ~ constant if constant else ""}${"" if loop.last else ", " -}
//% endfor
//% endmacro
#include <algorithm>
//% if squares
#include <cctype>
#include <cstdlib>
//% endif
//% if searches and not unit
#include <functional>
//% endif
#include <iostream>
//% if searches
#include <queue>
//% endif
//% if grid == "Ints" and not sized
#include <sstream>
//% endif
//% if squares or grid
#include <string>
//% endif
#include <vector>

const int NONE = -1;
//% set columns = (["layers"] if layered else []) + ["rows", "cols"] + (["jumps"] if jumps else []) + (["times"] if priced else [])
struct Move { int ${columns | join(", ")}; };
const int MOVE_COUNT = ${moves | length};
//# A long table gets longer lines, rather than more than three.
//% set per_line = [8, (moves | length + 2) // 3] | max
const Move MOVES[MOVE_COUNT] = {
    {%- for move in moves -%}
    { {%- for column in columns %}${move[column]}${"" if loop.last else ", "}{% endfor -%} }
    {%- if not loop.last %}${",\n    " if loop.index is divisibleby(per_line) else ", "}{% endif %}
    {%- endfor %}};

//# An end needs a variable for its cell if the case gives one, or if it may be a corner.
//% set has_cell = ["Coordinates", "MarksOrCorner"]
//% set ints = [declare(["Layers", "Rows", "Cols"]), "cells", declare(["StartRow", "StartCol", "GoalRow", "GoalCol"]),
               "start" if start.rule in has_cell else "", "goal" if goal.rule in has_cell else ""]
int ${ints | select | join(", ")};
//% if limited or "Skipped" in slots
long long ${declare(["Limit", "Skipped"])};
//% endif
//% if squares
std::string ${declare(["StartSquare", "GoalSquare"])};
//% endif
//% set vectors = ["dist" if searches and unit else "", "parent" if route else "", "areas" if regions else ""] | select | list
//% if vectors
std::vector<int> ${vectors | join(", ")};
//% endif
//% if searches and not unit
std::vector<long long> dist;
//% endif
