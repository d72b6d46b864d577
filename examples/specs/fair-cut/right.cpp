// Sums each row and each column, and moves the cut across those sums.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

long long bestCut(const vector<long long>& strips) {
  long long total = 0, before = 0;
  for (long long strip : strips) total += strip;
  long long best = total;
  for (long long strip : strips) {
    before += strip;
    best = min(best, max(before, total - before));
  }
  return best;
}

int main() {
  cin.tie(nullptr)->sync_with_stdio(false);
  int h, w, weight;
  cin >> h >> w;
  vector<long long> rows(h), columns(w);
  for (int r = 0; r < h; r++)
    for (int c = 0; c < w; c++) {
      cin >> weight;
      rows[r] += weight;
      columns[c] += weight;
    }
  cout << min(bestCut(rows), bestCut(columns)) << "\n";
}
