// A cycle of k volumes takes k - 1 swaps.
#include <array>
#include <iostream>
using namespace std;

const int SIZE = 200001;
array<int, SIZE> p;
array<bool, SIZE> seen;

int main() {
  cin.tie(nullptr)->sync_with_stdio(false);
  int n, cycles = 0;
  cin >> n;
  for (int i = 1; i <= n; i++) cin >> p.at(i);
  for (int i = 1; i <= n; i++) {
    if (!seen.at(i)) cycles++;
    for (int j = i; !seen.at(j); j = p.at(j)) seen.at(j) = true;
  }
  cout << n - cycles << "\n";
}
