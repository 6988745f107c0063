//# The grid, and the functions that say what its symbols mean.
//% if grid == "Ints"
//% set type, container = "long long", "std::vector<long long>"
//% elif is_unicode
//% set type, container = "unsigned", "std::vector<unsigned>"
//% else
//% set type, container = "char", "std::string"
//% endif
//% if grid and is_sized and not is_unicode
${container} grid;
//% elif grid
typedef ${container} Symbols;
Symbols grid;
//% endif
//% macro test(role, symbols)
//% if symbols
bool is${role}(${type} symbol) { return symbol == ${symbols | join(" || symbol == ")}; }
//% endif
//% endmacro
//# The value of a symbol, with the text `plus` after it. A symbol that is no number counts as 1.
//% macro value(plus="")
//% if grid == "Ints"
0 <= symbol && symbol <= ${max_cost} ? symbol${plus} : 1
//% else
'0' <= symbol && symbol <= '9' ? symbol - '0'${plus} : 1
//% endif
//% endmacro
//% set functions
${test("Wall", walls) -}
${test("Start", start.symbols) -}
${test("Goal", goal.symbols) -}
//% if has_start and fires
${test("Fire", fires) -}
${test("Fireproof", fireproof) -}
//% endif
//% if has_start and cells_have_costs
//% set plus = " + 1" if value_plus else ""
//% set other_cost = 1 if value_plus is none else value(plus) | trim
long long costOf(${type} symbol) { return {% for it in costs %}symbol == ${it.symbol} ? ${it.cost} : {% endfor %}${other_cost}; }
//% endif
//% if has_jumps
int jumpOf(${type} symbol) { return ${value() | trim}; }
//% endif
//% endset
//% if functions

//% endif
${functions}
