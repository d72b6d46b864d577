// Adds the rings of both bells, and takes away the seconds at which they ring together.
#include <iostream>
#include <numeric>
using namespace std;

int main() {
  long long n, a, b;
  cin >> n >> a >> b;
  long long together = n / (a / gcd(a, b)) / b;
  cout << n / a + n / b - together << "\n";
}
