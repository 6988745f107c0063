//# Reads a case.
//% set cell_count = "layers * rows * cols" if has_layers else "rows * cols"
//% if is_unicode
// Adds each character of the UTF-8 text as one number, which contains all of its bytes.
void append(Symbols& symbols, const std::string& text) {
    for (size_t i = 0; i < text.size(); i++) {
        if ((text[i] & 0xC0) != 0x80) symbols.push_back(0);  // This byte is the first of a character.
        symbols.back() = symbols.back() << 8 | (text[i] & 0xFF);
    }
}

//% endif
// Reads one test case. Returns false at the end of the input.
bool readCase() {
//% if before_grid
//% set or_is_zero = " || " ~ first_size ~ " == 0" if first_size else ""
    if (!(std::cin >> ${before_grid | join(" >> ")})${or_is_zero}) return false;
//% endif
//% if reads_one_side
    cols = rows;
//% endif
//% if grid and is_sized
    cells = ${cell_count};
//% endif
//% if grid == "Ints" and is_sized
    grid.resize(cells);
    for (int cell = 0; cell < cells; cell++)
        if (!(std::cin >> grid[cell])) return false;
//% elif grid == "Chars" and is_sized
    grid.clear();
    for (std::string word; (int)grid.size() < cells;) {
        if (!(std::cin >> word)) return false;
        ${"append(grid, word)" if is_unicode else "grid += word"};
    }
//% elif grid == "Lines" and is_sized
//% if before_grid
    std::cin.ignore(1 << 20, '\n');  // The grid begins on the next line.
//% endif
    grid.clear();
    for (std::string line; (int)grid.size() < cells;) {
        if (!std::getline(std::cin, line)) return false;
        size_t end = grid.size() + cols;
        line.erase(line.find_last_not_of(" \t\r") + 1);
        ${"append(grid, line)" if is_unicode else "grid += line"};
        grid.resize(end, ' ');
    }
//% elif grid
    std::vector<Symbols> lines;  // Each line is a row. An empty line ends the grid.
    for (std::string line; std::getline(std::cin, line);) {
        line.erase(line.find_last_not_of(" \t\r") + 1);
        if (line.empty() && !lines.empty()) break;
        if (line.empty()) continue;
//% if grid == "Ints"
        std::replace(line.begin(), line.end(), ',', ' ');
        std::istringstream numbers(line);
        lines.push_back(Symbols());
        for (long long number; numbers >> number;) lines.back().push_back(number);
//% else
//% if grid == "Chars"
        line.erase(std::remove(line.begin(), line.end(), ' '), line.end());
//% endif
//% if is_unicode
        lines.push_back(Symbols());
        append(lines.back(), line);
//% else
        lines.push_back(line);
//% endif
//% endif
    }
    if (lines.empty()) return false;
    rows = lines.size();
//% if grid == "Lines"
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
//% if after_grid
    std::cin >> ${after_grid | join(" >> ")};
//% if drawing_comes_first
    std::cin.ignore(1 << 20, '\n');
//% endif
//% endif
//# Without a symbol, the start is on the first layer and the goal is on the last layer.
//% set last_layer = "cells - rows * cols + " if has_layers else ""
//% for end, layer, corner in [[start, "", "0"], [goal, last_layer, "cells - 1"]] if end.has_variable
//% if end.rule == "MarksOrCorner" and end.symbols
    ${end.name} = std::count_if(grid.begin(), grid.end(), is${end.name | title}) ? NONE : ${corner};
//% elif end.rule == "MarksOrCorner"
    ${end.name} = ${corner};
//% elif end.square
    ${end.name} = ${layer}(std::atoi(${end.square}.c_str() + 1) - 1) * cols + std::tolower(${end.square}[0]) - 'a';
//% elif base == 0
    ${end.name} = ${layer}${end.name}Row * cols + ${end.name}Col;
//% else
    ${end.name} = ${layer}(${end.name}Row - 1) * cols + ${end.name}Col - 1;
//% endif
//% endfor
    return true;
}

