// Accepts an input only if it keeps the contest's format and limits.
#include "validator.h"

void validate() {
    word("0123456789", 6, ' ');
    word("0123456789", 6, '\n');
}
