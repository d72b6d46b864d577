/* Solves aunt-zhang, with the fault that its first argument names. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static int power(int base, int exponent) {
  int result = 1;
  while (exponent-- > 0) result = result * base % 10007;
  return result;
}

int main(int argc, char **argv) {
  int cases, k, saw_seven = 0;
  const char *fault = argv[1];
  if (scanf("%d", &cases) != 1) return 9;
  for (int number = 1; number <= cases && scanf("%d", &k) == 1; number++) {
    int sum = power(k, 74) + 6 * power(k, 20) + 9 * power(k, 38) + 8 * power(k, 26);
    int answer = sum % 10007 * power(24, 10005) % 10007;
    if (!strcmp(fault, "forties")) answer += k >= 40 && k < 43;
    if (!strcmp(fault, "mixed") && k == 20) return 1;
    if (!strcmp(fault, "mixed")) answer += k == 10;
    if (!strcmp(fault, "state")) answer += saw_seven && k >= 90;
    if (!strcmp(fault, "once") && argc > 2) answer += unlink(argv[2]) == 0;
    for (volatile int hang = !strcmp(fault, "hang") && k == 30; hang;) continue;
    saw_seven |= k == 7;
    printf("Case %d: %d\n", number, answer);
  }
  return 0;
}
