// Walks back from each day, and jumps over the days that a cheaper day has already beaten.
#include <iostream>
#include <vector>
using namespace std;

int main() {
  cin.tie(nullptr)->sync_with_stdio(false);
  int n;
  cin >> n;
  vector<int> a(n), beaten(n);
  for (int& x : a) cin >> x;
  for (int i = 0; i < n; i++) {
    int j = i - 1;
    while (j >= 0 && a[j] < a[i]) j -= beaten[j] + 1;
    beaten[i] = i - 1 - j;
    cout << beaten[i] << "\n";
  }
}
