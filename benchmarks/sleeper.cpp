// The maze example, with 100 ms of sleep: slow for a pool's thread, and light for the machine.
#include <unistd.h>

#define main solve
#include "right.cpp"
#undef main

int main() {
  usleep(100000);
  solve();
}
