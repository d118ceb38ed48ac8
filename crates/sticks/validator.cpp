// Accepts an input only if it keeps the contest's format and limits.
#include "validator.h"

void pieces() { numbers(number(1, 65, '\n'), 1, 50); }

void validate() {
    if (is_luogu)
        pieces();
    else
        cases(20, "0", pieces);
}
