// Accepts an input only if it keeps the contest's format and limits.
#include "validator.h"

void validate() {
    cases(20, "0", [] {
        int side = number(2, 8, '\n');
        for (int row = 0; row < side; row++) numbers(side, 0, 5);
    });
}
