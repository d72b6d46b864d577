// Truncates where it should round: as a double, 1.001 * 1000 is just below 1001.
#include <iostream>
#include <map>
using namespace std;

int readThousandths() {
  double value;
  cin >> value;
  return int(value * 1000);
}

int main() {
  cin.tie(nullptr)->sync_with_stdio(false);
  int n;
  cin >> n;
  map<int, int> rising, falling;
  long long pairs = 0;
  while (n--) {
    int x = readThousandths();
    int y = readThousandths();
    pairs += rising[x - y]++ + falling[x + y]++;
  }
  cout << pairs << "\n";
}
