// Teemo's greedy walk (SDUT 3526). Nothing is searched: every step is forced.
#include <cstdio>
#include <vector>

// The order in which equally large neighbours are tried: ${order}.
const int STEPS[4][2] = {${steps}};

int rows, cols;
std::vector<std::vector<int> > value;
std::vector<std::vector<bool> > planted;

bool isOnBoard(int row, int col) { return 0 <= row && row < rows && 0 <= col && col < cols; }

// Moves Teemo one step, or returns false if he is stuck.
bool step(int& row, int& col) {
    // The largest value is sought among all his neighbours, the planted ones too.
    int largest = -1;
    for (int way = 0; way < 4; way++) {
        int r = row + STEPS[way][0], c = col + STEPS[way][1];
        if (isOnBoard(r, c) && value[r][c] > largest) largest = value[r][c];
    }
    for (int way = 0; way < 4; way++) {
        int r = row + STEPS[way][0], c = col + STEPS[way][1];
        if (isOnBoard(r, c) && value[r][c] == largest && !planted[r][c]) {
            row = r;
            col = c;
            return true;
        }
    }
    return false;
}

int main() {
    // The count may exceed any integer of an old compiler, but no walk is longer than the board.
    double mushrooms;
    while (std::scanf("%d %d %lf", &rows, &cols, &mushrooms) == 3) {
        value.assign(rows, std::vector<int>(cols));
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++)
                if (std::scanf("%d", &value[r][c]) != 1) return 1;
        int row, col;
        if (std::scanf("%d %d", &row, &col) != 2) return 1;
        row--;
        col--;

        // Nothing may be left planted from the case before.
        planted.assign(rows, std::vector<bool>(cols, false));
        // The start takes the first mushroom, so there is one step fewer than mushrooms.
        bool isStuck = false;
        for (int count = 1; count < mushrooms && !isStuck; count++) {
            planted[row][col] = true;
            isStuck = !step(row, col);
        }
        if (isStuck) std::printf("BOOM\n");
        else std::printf("Teemo: %d %d\n", row + 1, col + 1);
    }
    return 0;
}
