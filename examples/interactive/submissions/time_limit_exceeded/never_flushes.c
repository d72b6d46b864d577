#include <stdio.h>

int main(void) {
  int low = 1, high;
  char reply[8];
  if (scanf("%d", &high) != 1) return 1;
  while (low < high) {
    int middle = (low + high) / 2;
    printf("? %d\n", middle);  // This stays in the buffer, so both sides wait.
    if (scanf("%7s", reply) != 1) return 1;
    if (reply[1] == 'n') low = middle + 1;
    else high = middle;
  }
  printf("! %d\n", low);
}
