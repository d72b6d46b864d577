// Who's Aunt Zhang, by Burnside's lemma over the cube's 24 rotations.
#include <cstdio>

const int MOD = 10007;

int power(int base, int exponent) {
  int result = 1;
  for (; exponent > 0; exponent /= 2) {
    if (exponent % 2) result = result * base % MOD;
    base = base * base % MOD;
  }
  return result;
}

int colourings(int k) {
  int sum = 0;
  sum += power(k, 74);      // the identity
  sum += 9 * power(k, 38);  // half turns
  sum += 8 * power(k, 26);  // third turns
  sum += 6 * power(k, 20);  // quarter turns
  return sum % MOD * power(24, MOD - 2) % MOD;
}

int main() {
  int t;
  scanf("%d", &t);
  for (int i = 1; i <= t; i++) {
    long long k;
    scanf("%lld", &k);
    printf("Case %d: %d\n", i, colourings(k % MOD));
  }
}
