// Sticks (CERC 1995) by depth-first search: for each length that divides the total, fill one stick
// after another.
#include <algorithm>
#include <functional>
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;

vector<int> pieces;
vector<char> used;
int count_of_pieces, stick;

// Whether the `left` unused pieces fill `gap` and then whole sticks. `next` follows the last used.
bool fills(int gap, int next, int left) {
    if (left == 0) return true;
    bool opening = gap == 0;
    if (opening) gap = stick;
    int start = 0, failed = 0;
    // in-order: the same pieces in another order make the same stick.
    if (!opening) start = next;
    for (int at = start; at < count_of_pieces; at++) {
        int piece = pieces[at];
        if (used[at] || piece > gap) continue;
        // equal-pieces: a piece as long as the one that just failed here would fail alike.
        if (piece == failed) continue;
        used[at] = true;
        if (fills(gap - piece, at + 1, left - 1)) return true;
        used[at] = false;
        failed = piece;
        // first-piece: this piece must go in some stick, and the empty sticks are all alike.
        if (opening) break;
        // exact-fit: any pieces that close the stick instead could change places with this one.
        if (piece == gap) break;
    }
    return false;
}

int shortest_stick() {
    // longest-first: long pieces have the fewest places to go, so a dead end shows early.
    sort(pieces.begin(), pieces.end(), greater<int>());
    int total = accumulate(pieces.begin(), pieces.end(), 0);
    for (stick = *max_element(pieces.begin(), pieces.end()); stick < total; stick++) {
        if (total % stick != 0) continue;
        used.assign(count_of_pieces, false);
        if (fills(0, 0, count_of_pieces)) return stick;
    }
    return total;  // One stick of all the pieces needs no search.
}

int main() {
    // Luogu gives one case and no closing 0.
    while (cin >> count_of_pieces && count_of_pieces != 0) {
        pieces.resize(count_of_pieces);
        for (int &piece : pieces) cin >> piece;
        cout << shortest_stick() << "\n";
    }
}
