// Overflows int when both the size and the weights are near their greatest.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int bestCut(const vector<int>& strips) {
  int total = 0, before = 0;
  for (int strip : strips) total += strip;
  int best = total;
  for (int strip : strips) {
    before += strip;
    best = min(best, max(before, total - before));
  }
  return best;
}

int main() {
  cin.tie(nullptr)->sync_with_stdio(false);
  int h, w, weight;
  cin >> h >> w;
  vector<int> rows(h), columns(w);
  for (int r = 0; r < h; r++)
    for (int c = 0; c < w; c++) {
      cin >> weight;
      rows[r] += weight;
      columns[c] += weight;
    }
  cout << min(bestCut(rows), bestCut(columns)) << "\n";
}
