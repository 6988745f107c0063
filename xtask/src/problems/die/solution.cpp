// The rolling die (ZOJ 3059), solved by BFS. A state is a cell and an orientation of the die.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

enum Side { TOP, BOTTOM, BACK, FRONT, LEFT, RIGHT };
const char WALL = '#';

// A roll moves four faces: top -> ahead -> bottom -> behind -> top.
struct Roll { int rows, cols; Side ahead, behind; };
const Roll ROLLS[4] = {{-1, 0, BACK, FRONT}, {1, 0, FRONT, BACK}, {0, -1, LEFT, RIGHT}, {0, 1, RIGHT, LEFT}};

// face[side] says where the face on this side was at the start. Labels may repeat, so we do not use them.
struct State { int row, col, rolls, face[6]; };

int rows, cols, startRow, startCol, goalRow, goalCol, labels[6], wanted[6];
std::string grid;

// Numbers the states. The top face and the back face determine the other four faces.
int numberOf(const State& s) { return ((s.row * cols + s.col) * 6 + s.face[TOP]) * 6 + s.face[BACK]; }

bool hasArrived(const State& s) {
    for (int side = 0; side < 6; side++)  // Check all six sides, or a mirror image would be accepted.
        if (labels[s.face[side]] != wanted[side]) return false;
    return s.row == goalRow && s.col == goalCol;
}

int fewestRolls() {
    State start = {startRow, startCol, 0, {TOP, BOTTOM, BACK, FRONT, LEFT, RIGHT}};
    // Mark states, not cells: the die may need to return to a cell in a different orientation.
    std::vector<bool> seen(grid.size() * 6 * 6, false);
    seen[numberOf(start)] = true;
    std::queue<State> queue;
    for (queue.push(start); !queue.empty(); queue.pop()) {
        State now = queue.front();
        if (hasArrived(now)) return now.rolls;
        for (int way = 0; way < 4; way++) {
            const Roll& roll = ROLLS[way];
            State next = now;
            next.row += roll.rows;
            next.col += roll.cols;
            next.rolls++;
            if (next.row < 0 || next.row >= rows || next.col < 0 || next.col >= cols) continue;
            next.face[roll.ahead] = now.face[TOP];
            next.face[BOTTOM] = now.face[roll.ahead];
            next.face[roll.behind] = now.face[BOTTOM];
            next.face[TOP] = now.face[roll.behind];
            if (grid[next.row * cols + next.col] == WALL || seen[numberOf(next)]) continue;
            seen[numberOf(next)] = true;  // Mark it now, so that it enters the queue only once.
            queue.push(next);
        }
    }
    return -1;
}

int main() {
    std::ios::sync_with_stdio(false);
    while (std::cin >> rows >> cols) {
        grid.clear();
        for (std::string word; (int)grid.size() < rows * cols && std::cin >> word;) grid += word;
        std::cin >> startRow >> startCol >> goalRow >> goalCol;
        for (int side = 0; side < 6; side++) std::cin >> labels[side];
        for (int side = 0; side < 6; side++) std::cin >> wanted[side];
        std::cout << fewestRolls() << "\n";
    }
    return 0;
}
