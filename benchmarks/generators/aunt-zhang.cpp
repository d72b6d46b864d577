// One K from the seed in argv[1], for the shell loop that `stress` is compared with.
#include <cstdio>
#include <cstdlib>
#include <random>

int main(int, char** argv) {
    std::mt19937 random(std::atoi(argv[1]));
    std::printf("1\n%d\n", 1 + (int) (random() % 100));
}
