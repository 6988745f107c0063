// Teemo's greedy walk (SDUT 3526). No search is needed, because the rules decide every step.
#include <cstdio>
#include <vector>

// Neighbours with equal values are tried in this order: ${order}.
const int STEPS[4][2] = {${steps}};

int rows, cols;
std::vector<std::vector<int> > value;
std::vector<std::vector<bool> > planted;

bool isOnBoard(int row, int col) { return 0 <= row && row < rows && 0 <= col && col < cols; }

// Moves Teemo one step, or returns false if he cannot move.
bool step(int& row, int& col) {
    // Find the largest value among all neighbours, including those that have a mushroom already.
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
    // The count may be too large for an integer type. A double is exact enough for any real walk.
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

        // Remove the mushrooms of the previous test case.
        planted.assign(rows, std::vector<bool>(cols, false));
        // The first mushroom is planted on the start, so N mushrooms need N - 1 steps.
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
