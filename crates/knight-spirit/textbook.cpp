// Knight Spirit (SCOI 2005) by IDA*: depth-first search to a limit that rises until it succeeds.
#include <iostream>
#include <utility>
using namespace std;

const int SIDE = 5, MOST_MOVES = 15;
const char GOAL[SIDE][SIDE + 1] = {"11111", "01111", "00*11", "00001", "00000"};
const int DOWN[8] = {-2, -2, -1, -1, 1, 1, 2, 2};
const int RIGHT[8] = {-1, 1, -2, 2, -2, 2, -1, 1};  // Jump 7 - i undoes jump i.

char board[SIDE][SIDE];

// Counts knights only: with the gap counted too, one jump could put two cells right.
int misplaced() {
    int count = 0;
    for (int row = 0; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++)
            count += board[row][column] != '*' && board[row][column] != GOAL[row][column];
    return count;
}

// Whether the goal is `left` jumps away. The gap is on (row, column), and came by jump `last`.
bool reaches_goal(int row, int column, int last, int left) {
    if (left == 0) return misplaced() == 0;
    // estimate: every misplaced knight must jump at least once.
    if (misplaced() > left) return false;
    for (int jump = 0; jump < 8; jump++) {
        int r = row + DOWN[jump], c = column + RIGHT[jump];
        if (r < 0 || r >= SIDE || c < 0 || c >= SIDE) continue;
        // no-undo: a path that jumps straight back would be shorter without both jumps.
        if (jump == 7 - last) continue;
        swap(board[row][column], board[r][c]);
        bool found = reaches_goal(r, c, jump, left - 1);
        swap(board[row][column], board[r][c]);
        if (found) return true;
    }
    return false;
}

int fewest_moves(int row, int column) {
    // The limits start at 0, or the goal itself would take two jumps.
    for (int limit = 0; limit <= MOST_MOVES; limit++) {
        // parity: each jump moves the gap between the light and the dark cells.
        if ((row + column + limit) % 2 == 1) continue;
        if (reaches_goal(row, column, -1, limit)) return limit;
    }
    return -1;
}

int main() {
    int boards;
    cin >> boards;
    while (boards--) {
        int gap = 0;
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            cin >> board[cell / SIDE][cell % SIDE];
            if (board[cell / SIDE][cell % SIDE] == '*') gap = cell;
        }
        cout << fewest_moves(gap / SIDE, gap % SIDE) << "\n";
    }
}
