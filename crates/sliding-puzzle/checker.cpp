// Accepts any shortest solution of each board. `package` adds the `main` that a judge calls.
#include <istream>
#include <string>
#include <utility>

const int SIDE = 3;

// The next line, less the blanks round it. It is empty past the end.
std::string next_line(std::istream& text) {
    std::string line;
    std::getline(text, line);
    line.erase(line.find_last_not_of(" \t\r") + 1);
    return line.erase(0, line.find_first_not_of(" \t"));
}

bool solves(std::string board, const std::string& moves) {
    int blank = static_cast<int>(board.find('x'));
    for (char move : moves) {
        int row = blank / SIDE + (move == 'd') - (move == 'u');
        int column = blank % SIDE + (move == 'r') - (move == 'l');
        int next = row * SIDE + column;
        if (next == blank || row < 0 || row >= SIDE || column < 0 || column >= SIDE) return false;
        std::swap(board[blank], board[next]);
        blank = next;
    }
    return board == "12345678x";
}

// What is wrong with `output`, or nothing.
std::string flaw(std::istream& input, std::istream& answer, std::istream& output) {
    std::string board;
    int boards = 0;
    for (char tile; input >> tile;) {
        board += tile;
        if (board.size() < SIDE * SIDE) continue;
        std::string place = "board " + std::to_string(++boards) + ": ";
        std::string ours = next_line(answer), theirs = next_line(output);
        if (ours == "unsolvable") {
            if (theirs != ours) return place + "it is unsolvable";
        } else if (!solves(board, theirs)) {
            return place + "these are no moves to the goal";
        } else if (theirs.size() > ours.size()) {
            return place + "fewer moves will do";
        }
        board.clear();
    }
    std::string extra;
    return output >> extra ? "there is text after the last answer" : "";
}
