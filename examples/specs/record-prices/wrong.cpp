// Quadratic when the prices rise: it walks back one day at a time.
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
    while (j >= 0 && a[j] < a[i]) j--;
    beaten[i] = i - 1 - j;
    cout << beaten[i] << "\n";
  }
}
