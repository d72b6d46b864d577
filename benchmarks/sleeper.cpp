// The maze example, with 100 ms of sleep: slow for a pool's thread, and light for the machine.
#include <unistd.h>

#include "right.cpp"

struct SleepAtExit {
  ~SleepAtExit() { usleep(100000); }
} sleepAtExit;
