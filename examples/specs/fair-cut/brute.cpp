// Weighs both parts anew for every cut.
#include <algorithm>
#include <climits>
#include <iostream>
using namespace std;

int a[500][500];

long long weigh(int top, int bottom, int left, int right) {
  long long sum = 0;
  for (int r = top; r < bottom; r++)
    for (int c = left; c < right; c++) sum += a[r][c];
  return sum;
}

int main() {
  int h, w;
  cin >> h >> w;
  for (int r = 0; r < h; r++)
    for (int c = 0; c < w; c++) cin >> a[r][c];
  long long best = LLONG_MAX;
  for (int r = 1; r < h; r++) best = min(best, max(weigh(0, r, 0, w), weigh(r, h, 0, w)));
  for (int c = 1; c < w; c++) best = min(best, max(weigh(0, h, 0, c), weigh(0, h, c, w)));
  cout << best << "\n";
}
