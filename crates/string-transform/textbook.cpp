// String Transform (NOIP 2002) by breadth-first search from both ends, a whole layer at a time.
#include <iostream>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>
using namespace std;

const int MOST_STEPS = 10;

// The search from one end. The target's has the rules turned round.
struct End {
    vector<pair<string, string>> rules;
    unordered_set<string> reached;
    vector<string> layer;
};

// Replaces the whole layer of `end` with the next. True if it comes to a word that `other` has
// reached. With one word at a time from each end, they could first meet on a longer chain.
bool step(End& end, const End& other) {
    vector<string> layer;
    layer.swap(end.layer);
    for (const string& word : layer)
        for (const auto& rule : end.rules) {
            const string &from = rule.first, &to = rule.second;
            // Matches may overlap, so the next one is looked for just one letter on.
            for (size_t at = word.find(from); at != string::npos; at = word.find(from, at + 1)) {
                string next = word;
                next.replace(at, from.size(), to);
                if (other.reached.count(next)) return true;
                bool is_new = end.reached.insert(next).second;
                // seen: the first chain to this word was no longer.
                if (!is_new) continue;
                end.layer.push_back(next);
            }
        }
    return false;
}

int fewest_steps(End& forwards, End& backwards) {
    if (forwards.layer == backwards.layer) return 0;
    for (int steps = 1; steps <= MOST_STEPS; steps++) {
        // two-ends: every chain has a word in the middle, so the smaller layer may take the step.
        bool goes_back = backwards.layer.size() < forwards.layer.size();
        if (goes_back ? step(backwards, forwards) : step(forwards, backwards)) return steps;
    }
    return -1;
}

int main() {
    string start, target, from, to;
    cin >> start >> target;
    End forwards = {{}, {start}, {start}}, backwards = {{}, {target}, {target}};
    while (cin >> from >> to) {
        forwards.rules.push_back({from, to});
        backwards.rules.push_back({to, from});
    }
    int steps = fewest_steps(forwards, backwards);
    cout << (steps < 0 ? "NO ANSWER!" : to_string(steps)) << "\n";
}
