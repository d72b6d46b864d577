#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
long down(long n);
static char *volatile block;
int main(void) {
  int mode = getchar();
  assert(mode != 'c' && "planted");
  while (mode == 's') block = 0;
  while (mode == 'h') memset(block = malloc(1 << 20), 1, 1 << 20);
  printf("%ld é\n", down(mode == 'e' ? -1 : 200000));
}
