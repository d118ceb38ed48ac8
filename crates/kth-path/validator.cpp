// Accepts an input only if it keeps the contest's format and limits.
#include "validator.h"

void validate() {
    int vertices = number(1, 1000, ' '), edges = number(0, 100000, '\n');
    for (int edge = 0; edge < edges; edge++) {
        number(1, vertices, ' ');
        number(1, vertices, ' ');
        number(1, 100, '\n');
    }
    number(1, vertices, ' ');
    number(1, vertices, ' ');
    number(1, 1000, '\n');
}
