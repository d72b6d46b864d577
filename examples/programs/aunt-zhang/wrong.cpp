// Who's Aunt Zhang. Passes the sample, but is wrong: K^6 overflows an int from K = 36 on.
#include <cstdio>

const int MOD = 10007, INVERSE_OF_24 = 417;

int main() {
  int t, k;
  scanf("%d", &t);
  for (int i = 1; i <= t && scanf("%d", &k) == 1; i++) {
    int k6 = k * k * k * k * k * k % MOD;
    int k12 = k6 * k6 % MOD;
    int k20 = k12 * k6 % MOD * k * k % MOD;
    int k26 = k20 * k6 % MOD;
    int k38 = k26 * k12 % MOD;
    int k74 = k38 * k12 % MOD * k12 % MOD * k12 % MOD;
    printf("Case %d: %d\n", i, (k74 + 9 * k38 + 8 * k26 + 6 * k20) * INVERSE_OF_24 % MOD);
  }
}
