// Usage: generator SEED. Few and small numbers make ties and runs of one sign common.
#include <cstdio>
#include <cstdlib>
#include <random>

int main(int argc, char** argv) {
  if (argc != 2) {
    fputs("usage: generator SEED\n", stderr);
    return 1;
  }
  std::mt19937_64 rng(strtoull(argv[1], nullptr, 10));
  int n = 4 + rng() % 7;
  printf("%d\n", n);
  for (int i = 1; i <= n; i++) printf("%d%c", int(rng() % 41) - 20, i < n ? ' ' : '\n');
}
