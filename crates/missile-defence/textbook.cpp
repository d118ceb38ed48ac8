// Missile Defence System (POJ 3700) by iterative deepening: allow one chain, then two, and so on.
#include <iostream>
#include <vector>
using namespace std;

const int RISING = 0, FALLING = 1;

int n;
vector<long long> heights;
vector<long long> ends_of[2];  // The last height of each rising chain, and of each falling one.

// Whether `b` may follow `a` in a chain of this direction.
bool follows(int direction, long long a, long long b) { return direction == RISING ? a < b : a > b; }

// Whether this missile and all after it can be placed, with `spare` more chains.
bool place(int missile, int spare) {
    if (missile == n) return true;
    long long height = heights[missile];
    for (int direction : {RISING, FALLING}) {
        vector<long long> &ends = ends_of[direction];
        // An index of -1 says that no chain fits: no height could, as any may occur.
        int chains = ends.size(), closest = -1;
        for (int chain = 0; chain < chains; chain++)
            if (follows(direction, ends[chain], height) &&
                (closest < 0 || follows(direction, ends[closest], ends[chain])))
                closest = chain;
        for (int chain = 0; chain < chains; chain++) {
            // best-fit: the chains that end further away can take more missiles later.
            if (chain != closest) continue;
            long long end = ends[chain];
            if (!follows(direction, end, height)) continue;
            ends[chain] = height;
            if (place(missile + 1, spare)) return true;
            ends[chain] = end;
        }
        if (spare == 0) continue;
        // open-late: a chain that is still unused can take anything.
        if (closest >= 0) continue;
        ends.push_back(height);
        if (place(missile + 1, spare - 1)) return true;
        ends.pop_back();
    }
    return false;
}

int main() {
    while (cin >> n && n > 0) {
        heights.resize(n);
        for (long long &height : heights) cin >> height;
        // A search that succeeds leaves its chains behind.
        ends_of[RISING].clear();
        ends_of[FALLING].clear();
        int limit = 1;
        while (!place(0, limit)) limit++;
        cout << limit << "\n";
    }
}
