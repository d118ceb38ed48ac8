// Accepts an input only if it keeps the contest's format and limits.
#include "validator.h"

void two_words() {
    for (char end : {' ', '\n'}) require(token(end).size() <= 20, "at most 20 characters");
}

void validate() {
    two_words();
    cases(6, "", two_words);
}
