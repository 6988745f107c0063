//# The grid, and the functions that give its symbols their meanings.
//% set symbol_type = "long long" if grid == "Ints" else "unsigned" if wide else "char"
//% set container = "std::string" if symbol_type == "char" else "std::vector<" ~ symbol_type ~ ">"
//% if grid and sized and not wide
${container} grid;
//% elif grid
typedef ${container} Symbols;
Symbols grid;
//% endif
//% macro test(role, symbols)
//% if symbols
bool is${role}(${symbol_type} symbol) { return symbol == ${symbols | join(" || symbol == ")}; }
//% endif
//% endmacro
//# The number that a symbol is, `plus` more, or 1 if it is none.
//% macro value(plus)
//% if grid == "Ints"
0 <= symbol && symbol <= ${max_cost} ? symbol${" + 1" if plus else ""} : 1
//% else
'0' <= symbol && symbol <= '9' ? symbol - '0'${" + 1" if plus else ""} : 1
//% endif
//% endmacro
//% set marked = ["MarksOnly", "MarksOrCorner"]
//% set weighted = by_value or costs | rejectattr("cost", "==", 1) | list
//% set functions
${test("Wall", walls) -}
${test("Start", start.symbols if start.rule in marked else []) -}
${test("Goal", goal.symbols if goal.rule in marked else []) -}
${test("Fire", fires if searches else []) -}
${test("Fireproof", fireproof if searches and fires else []) -}
//% if searches and weighted
long long costOf(${symbol_type} symbol) { return {% for it in costs %}symbol == ${it.symbol} ? ${it.cost} : {% endfor %}${value(value_plus) | trim if by_value else 1}; }
//% endif
//% if jumps
int jumpOf(${symbol_type} symbol) { return ${value(0) | trim}; }
//% endif
//% endset
//% if functions

//% endif
${functions}
