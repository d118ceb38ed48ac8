// Power Hungry Cows (USACO February 2002) by iterative deepening over the pair of exponents. To
// multiply two powers adds their exponents, and to divide subtracts them.
#include <algorithm>
#include <iostream>
using namespace std;

long long power;

long long greatest_common_divisor(long long a, long long b) {
    return b == 0 ? max(a, 1LL) : greatest_common_divisor(b, a % b);
}

// Whether `left` more steps make the power from the exponents a and b.
bool reaches(long long a, long long b, int left) {
    // Which variable holds which makes no difference, so let a be the larger.
    if (a < b) swap(a, b);
    if (a == power || b == power) return true;
    if (left == 0) return false;
    // doubling: no step does more than double the larger exponent.
    if ((a << left) < power) return false;
    // gcd: what divides both exponents divides all their sums and differences.
    if (power % greatest_common_divisor(a, b) != 0) return false;
    for (long long made : {a + a, a + b, b + b, a - b, 0LL}) {
        // no-idle-step: the next step can do as much without a 0 or a copy.
        if (made == 0 || made == a || made == b) continue;
        if (reaches(made, a, left - 1) || reaches(made, b, left - 1)) return true;
    }
    return false;
}

int main() {
    while (cin >> power) {
        // The limits start at 0, as the first variable holds P = 1 already.
        int limit = 0;
        while (!reaches(1, 0, limit)) limit++;
        cout << limit << "\n";
    }
}
