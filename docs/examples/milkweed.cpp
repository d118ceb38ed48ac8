// A solution of milkweed with one bug. docs/testing.md finds it.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct Square { int row, column, week; };

int main() {
    int columns, rows, x, y;
    std::cin >> columns >> rows >> x >> y;
    std::vector<std::string> field(rows);
    for (auto& line : field) std::cin >> line;

    std::queue<Square> weed;
    auto take = [&](int row, int column, int week) {
        if (row < 0 || row >= rows || column < 0 || column >= columns) return;
        if (field[row][column] != '.') return;
        field[row][column] = 'M';
        weed.push({row, column, week});
    };
    take(y - 1, x - 1, 0);

    int last = 0;
    for (; !weed.empty(); weed.pop()) {
        Square at = weed.front();
        last = at.week;
        for (int down = -1; down <= 1; down++)
            for (int right = -1; right <= 1; right++) take(at.row + down, at.column + right, last + 1);
    }
    std::cout << last << '\n';
}
