// Accepts an input only if it keeps the contest's format and limits.
#include "validator.h"

void validate() {
    cases(20, "", [] {
        word("UHV", 1, ' ');
        numbers(2, 0, 1000000000);
    });
}
