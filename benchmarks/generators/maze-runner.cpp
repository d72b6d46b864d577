// One random maze from the seed in argv[1], for the shell loop that `stress` is compared with.
#include <cstdio>
#include <cstdlib>
#include <random>
#include <vector>

int main(int, char** argv) {
    std::mt19937 random(std::atoi(argv[1]));
    int n = 4 + random() % 7, runners = 1 + random() % 10, seconds = 1 + random() % 100;
    std::vector<int> walls(n * n), cells;
    for (int& wall : walls) wall = random() % 2 ? 1 + random() % 9 : 0;
    int exit = random() % (n * n);
    while ((int) cells.size() < runners) {
        int cell = random() % (n * n);
        if (cell != exit) cells.push_back(cell);
    }
    cells.push_back(exit);
    for (int cell : cells) walls[cell] = 0;

    std::printf("%d %d %d\n", n, runners, seconds);
    for (int i = 0; i < n * n; i++) std::printf("%d%c", walls[i], i % n == n - 1 ? '\n' : ' ');
    for (int cell : cells) std::printf("%d %d\n", cell / n + 1, cell % n + 1);
}
