// Compares each prefix with the suffix of its length by a polynomial hash modulo 2^61 - 1.
#include <iostream>
#include <string>
using namespace std;
using Hash = unsigned long long;

const Hash BASE = 911382323749;

Hash mulAdd(Hash a, Hash b, Hash c) { return (__uint128_t(a) * b + c) % ((1ULL << 61) - 1); }

int main() {
  cin.tie(nullptr)->sync_with_stdio(false);
  int n, best = 0;
  string s;
  cin >> n >> s;
  Hash prefix = 0, suffix = 0, power = 1;
  for (int k = 1; k < n; k++) {
    prefix = mulAdd(prefix, BASE, s[k - 1]);
    suffix = mulAdd(power, s[n - k], suffix);
    power = mulAdd(power, BASE, 0);
    if (prefix == suffix) best = k;
  }
  cout << best << "\n";
}
