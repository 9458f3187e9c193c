// Calls the function in solution.cpp on each row of rows.txt, and writes answers.txt.

#include <bits/stdc++.h>
using namespace std;

// This comes before the solution, out of the reach of its macros.
template <class Row, class Solve> void gametree_answer(Solve solve) {
    ifstream rows("rows.txt");
    ofstream answers("answers.txt");
    for (string line; getline(rows, line);) {
        istringstream words(line);
        Row read{istream_iterator<int>(words), istream_iterator<int>()};
        // A copy has no spare room, so a bad index is caught.
        Row row(read);
        auto answer = solve(row);
        if constexpr (is_arithmetic_v<decltype(answer)>) answers << boolalpha << answer << endl;
        else answers << '"' << answer << '"' << endl;
    }
}

#define main own_main
#include "solution.cpp"
#undef main

signed main() {
    gametree_answer<std::vector<int>>([](std::vector<int>& row) { return CALL; });
}
