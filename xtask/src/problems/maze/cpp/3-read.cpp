//# Reads a case.
//% macro read(wanted)
{% for slot in wanted %}${name[slot]}${"" if loop.last else " >> "}{% endfor %}
//% endmacro
//% set before = read(slots_before_grid) | trim
//% set after = read(slots_after_grid) | trim
//% set cell_count = "layers * rows * cols" if layered else "rows * cols"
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
    if (!(std::cin >> ${before})${" || " ~ name[first_size] ~ " == 0" if first_size else ""}) return false;
//% endif
//% if "Side" in slots_before_grid
    cols = rows;
//% endif
//% if grid and sized
    cells = ${cell_count};
//% endif
//% if grid == "Ints" and sized
    grid.resize(cells);
    for (int cell = 0; cell < cells; cell++)
        if (!(std::cin >> grid[cell])) return false;
//% elif grid == "Chars" and sized
    grid.clear();
    for (std::string word; (int)grid.size() < cells;) {
        if (!(std::cin >> word)) return false;
        ${"append(grid, word)" if wide else "grid += word"};
    }
//% elif grid == "Lines" and sized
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
//% if grid == "Ints"
        std::replace(line.begin(), line.end(), ',', ' ');
        std::istringstream numbers(line);
        lines.push_back(Symbols());
        for (long long number; numbers >> number;) lines.back().push_back(number);
//% else
//% if grid == "Chars"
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
//% if after
    std::cin >> ${after};
//% if grid == "Lines" and sized and not before
    std::cin.ignore(1 << 20, '\n');
//% endif
//% endif
//% for which, end in [["start", start], ["goal", goal]]
//% set square = which | title ~ "Square"
//% set layer = "cells - rows * cols + " if layered and which == "goal" else ""
//% set corner = "0" if which == "start" else "cells - 1"
//% if end.rule == "Coordinates" and square in slots
    ${which} = ${layer}(std::atoi(${name[square]}.c_str() + 1) - 1) * cols + std::tolower(${name[square]}[0]) - 'a';
//% elif end.rule == "Coordinates" and base == 0
    ${which} = ${layer}${which}Row * cols + ${which}Col;
//% elif end.rule == "Coordinates"
    ${which} = ${layer}(${which}Row - 1) * cols + ${which}Col - 1;
//% elif end.rule == "MarksOrCorner" and end.symbols
    ${which} = std::count_if(grid.begin(), grid.end(), is${which | title}) ? NONE : ${corner};
//% elif end.rule == "MarksOrCorner"
    ${which} = ${corner};
//% endif
//% endfor
    return true;
}

