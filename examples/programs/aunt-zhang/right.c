/* Who's Aunt Zhang. Working modulo 24 * 10007 keeps the division by 24 exact. */
#include <stdio.h>

#define WIDE (24 * 10007)

int main(void) {
  int t;
  scanf("%d", &t);
  for (int i = 1; i <= t; i++) {
    long long k, p[75] = {1};
    scanf("%lld", &k);
    for (int e = 1; e <= 74; e++) p[e] = p[e - 1] * (k % WIDE) % WIDE;
    printf("Case %d: %lld\n", i, (p[74] + 9 * p[38] + 8 * p[26] + 6 * p[20]) % WIDE / 24);
  }
  return 0;
}
