#include <cassert>
#include <cstdio>
#include <cstring>
long down(long n);
static char *volatile block;
int main() {
  int mode = getchar();
  assert(mode != 'c' && "planted");
  while (mode == 's') block = nullptr;
  while (mode == 'h') memset(block = new char[1 << 20], 1, 1 << 20);
  printf("%ld é\n", down(mode == 'e' ? -1 : 200000));
}
