// Kadane's algorithm: the best stretch that ends here extends the previous one, or starts anew.
#include <algorithm>
#include <climits>
#include <iostream>
using namespace std;

int main() {
  int n, x, here = 0, best = INT_MIN;
  cin >> n;
  while (n-- && cin >> x) {
    here = max(here + x, x);
    best = max(best, here);
  }
  cout << best << "\n";
}
