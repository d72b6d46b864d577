// Cuts the seats into runs of consecutive numbers. A zero after the last seat ends the last run.
#include <algorithm>
#include <iostream>
using namespace std;

int a[200005];

int main() {
  cin.tie(nullptr)->sync_with_stdio(false);
  int tests;
  cin >> tests;
  while (tests--) {
    int n, best = 0;
    cin >> n;
    for (int i = 0; i < n; i++) cin >> a[i];
    a[n] = 0;
    for (int from = 0, to; from < n; from = to) {
      to = from + 1;
      while (a[to] == a[to - 1] + 1) to++;
      best = max(best, to - from);
    }
    cout << best << "\n";
  }
}
