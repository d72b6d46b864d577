// Exits with 0 if stdin is a legal input, and otherwise says why not.
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>
using namespace std;

void require(bool holds, const char* what) {
  if (holds) return;
  cerr << "expected " << what << "\n";
  exit(1);
}

int main() {
  stringstream input;
  input << cin.rdbuf();
  int n, x;
  require(input >> n && 1 <= n && n <= 1000, "n in 1..1000");
  string tidy = to_string(n) + "\n";
  for (int i = 1; i <= n; i++) {
    require(input >> x && -1000 <= x && x <= 1000, "n numbers in -1000..1000");
    tidy += to_string(x) + (i < n ? " " : "\n");
  }
  require(input.str() == tidy, "two lines, single spaces and nothing more");
}
