// The square that ends at a cell is one larger than the least of the three that end beside it.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
  cin.tie(nullptr)->sync_with_stdio(false);
  int h, w;
  while (cin >> h >> w && h) {
    vector<vector<int>> side(h, vector<int>(w));
    for (auto& row : side)
      for (int& cell : row) {
        char c;
        cin >> c;
        cell = c == '.';
      }
    for (int r = 1; r < h; r++)
      for (int c = 1; c < w; c++)
        if (side[r][c]) side[r][c] += min({side[r - 1][c], side[r][c - 1], side[r - 1][c - 1]});
    int best = 0;
    for (int r = 0; r < h; r++)
      for (int c = 0; c < w; c++) best = max(best, side[r][c]);
    cout << best << "\n";
  }
}
