#include <stdio.h>

static long long gcd(long long a, long long b) { return b == 0 ? a : gcd(b, a % b); }

int main(void) {
  long long n, a, b;
  if (scanf("%lld %lld %lld", &n, &a, &b) != 3) return 1;
  printf("%lld\n", n / a + n / b - n / (a / gcd(a, b) * b));
}
