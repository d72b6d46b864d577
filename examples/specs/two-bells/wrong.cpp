// Overflows long long when the least common multiple of A and B is 2^63 or more.
#include <iostream>
#include <numeric>
using namespace std;

int main() {
  long long n, a, b;
  cin >> n >> a >> b;
  long long together = n / (a / gcd(a, b) * b);
  cout << n / a + n / b - together << "\n";
}
