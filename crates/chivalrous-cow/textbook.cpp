// The Chivalrous Cow (USACO) by breadth-first search. Squares leave the queue in the order of
// their distances, so the hay first leaves it with the fewest jumps.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int DOWN[8] = {-2, -2, -1, -1, 1, 1, 2, 2};
const int RIGHT[8] = {-1, 1, -2, 2, -2, 2, -1, 1};

enum Mark : char { UNSEEN, QUEUED, TAKEN };

struct Square {
    int row, column, jumps;
};

int rows, columns;
vector<vector<char>> field;

bool is_free(int row, int column) {
    return row >= 0 && row < rows && column >= 0 && column < columns && field[row][column] != '*';
}

int fewest_jumps(Square cow) {
    vector<vector<Mark>> mark(rows, vector<Mark>(columns, UNSEEN));
    queue<Square> waiting;
    waiting.push(cow);
    while (!waiting.empty()) {
        Square at = waiting.front();
        waiting.pop();
        if (field[at.row][at.column] == 'H') return at.jumps;
        // skip-repeats: the first copy of this square has jumped on already, and no later.
        if (mark[at.row][at.column] == TAKEN) continue;
        mark[at.row][at.column] = TAKEN;
        for (int jump = 0; jump < 8; jump++) {
            int row = at.row + DOWN[jump], column = at.column + RIGHT[jump];
            if (!is_free(row, column) || mark[row][column] == TAKEN) continue;
            // mark-when-queued: a second copy in the queue could be no nearer than the first.
            if (mark[row][column] == QUEUED) continue;
            mark[row][column] = QUEUED;
            waiting.push({row, column, at.jumps + 1});
        }
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> columns >> rows;  // The columns come first.
    field.assign(rows, vector<char>(columns));
    Square cow = {0, 0, 0};
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            cin >> field[row][column];
            if (field[row][column] == 'K') cow = {row, column, 0};
        }
    }
    cout << fewest_jumps(cow) << "\n";
}
