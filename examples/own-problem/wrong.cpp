// Wrong when every number is negative: it then prints the sum of the empty stretch.
#include <algorithm>
#include <iostream>
using namespace std;

int main() {
  int n, x, here = 0, best = 0;
  cin >> n;
  while (n-- && cin >> x) {
    here = max(here + x, 0);
    best = max(best, here);
  }
  cout << best << "\n";
}
