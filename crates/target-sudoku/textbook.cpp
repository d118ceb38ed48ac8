// Target Sudoku (NOIP 2009): a depth-first search through every completion, on bit masks.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

struct Cell {
    int row, column, box, weight;
};

const int ALL = 511;  // Bit d - 1 stands for the digit d.

int in_row[9], in_column[9], in_box[9];  // The digits that each has used.
int digits_in[ALL + 1];                  // How many bits each mask has.
vector<Cell> blanks;
int best = -1;  // Stays so if there is no completion.

int candidates(const Cell &cell) {
    return ALL & ~(in_row[cell.row] | in_column[cell.column] | in_box[cell.box]);
}

// Writes a digit in, or rubs it out again.
void toggle(const Cell &cell, int bit) {
    in_row[cell.row] ^= bit;
    in_column[cell.column] ^= bit;
    in_box[cell.box] ^= bit;
}

// The first `depth` of the blanks are filled already.
void fill(size_t depth, int score) {
    if (depth == blanks.size()) {
        best = max(best, score);
        return;
    }
    size_t next = depth;
    // fewest-first: any order meets every completion, and this one branches least.
    for (size_t i = depth, fewest = 10; i < blanks.size(); i++) {
        size_t count = digits_in[candidates(blanks[i])];
        if (count < fewest) fewest = count, next = i;
    }
    swap(blanks[depth], blanks[next]);
    Cell cell = blanks[depth];
    for (int left = candidates(cell); left != 0; left &= left - 1) {
        int bit = left & -left, digit = digits_in[bit - 1] + 1;
        toggle(cell, bit);
        fill(depth + 1, score + cell.weight * digit);
        toggle(cell, bit);
    }
}

int main() {
    for (int mask = 1; mask <= ALL; mask++) digits_in[mask] = digits_in[mask / 2] + mask % 2;
    int score = 0;
    bool clash = false;
    for (int row = 0; row < 9; row++)
        for (int column = 0; column < 9; column++) {
            Cell cell = {row, column, row / 3 * 3 + column / 3, 6 + min({row, 8 - row, column, 8 - column})};
            char symbol;
            cin >> symbol;
            if (symbol < '1') {
                blanks.push_back(cell);
                continue;
            }
            int bit = 1 << (symbol - '1');
            // The search would never notice that two givens clash.
            if ((candidates(cell) & bit) == 0) clash = true;
            toggle(cell, bit);
            score += cell.weight * (symbol - '0');
        }
    if (!clash) fill(0, score);
    cout << best << "\n";
}
