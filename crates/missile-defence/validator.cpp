// Accepts an input only if it keeps the contest's format and limits.
#include "validator.h"

void validate() {
    cases(20, "0", [] {
        std::vector<int> heights = numbers(number(1, 50, '\n'), 1, 50);
        for (int height : heights) require(how_many(heights, height) == 1, "different heights");
    });
}
