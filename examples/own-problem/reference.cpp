// Tries every stretch: slow, but plainly right.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;

int main() {
  int n;
  cin >> n;
  vector<int> a(n);
  for (int& x : a) cin >> x;
  int best = a[0];
  for (int from = 0; from < n; from++)
    for (int to = from + 1; to <= n; to++)
      best = max(best, accumulate(a.begin() + from, a.begin() + to, 0));
  cout << best << "\n";
}
