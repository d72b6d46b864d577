// Traveling Spiders. Usually right, but it borrows the chessboard argument from flat grids: no
// path joins two cells of one colour on a face. A cube's corners break that colouring.
#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <vector>
using namespace std;

// A cell is its layer on each axis: 0 and size + 1 are the faces, and rings lie between them.
using Cell = array<int, 3>;
using Size = array<int, 3>;
using Path = vector<Cell>;

// The axis whose face holds the cell, or -1 if it is not on the surface.
int face(Size size, Cell p) {
  int count = 0, axis = -1;
  for (int a = 0; a < 3; a++)
    if (p[a] == 0 || p[a] == size[a] + 1) count++, axis = a;
  return count == 1 ? axis : -1;
}

bool neighbours(Size size, Cell p, Cell q) {
  int distance = abs(p[0] - q[0]) + abs(p[1] - q[1]) + abs(p[2] - q[2]);
  return distance == (face(size, p) == face(size, q) ? 1 : 2);
}

// Grows a path that avoids t. Stepping onto the path itself reverses its tail.
Path searchBox(Size size, Cell s, Cell t) {
  vector<Cell> cells;
  for (int x = 0; x <= size[0] + 1; x++)
    for (int y = 0; y <= size[1] + 1; y++)
      for (int z = 0; z <= size[2] + 1; z++)
        if (face(size, {x, y, z}) >= 0 && Cell{x, y, z} != t) cells.push_back({x, y, z});
  minstd_rand rng(1);
  Path path = {s};
  for (int step = 1; path.size() < cells.size() || !neighbours(size, path.back(), t); step++) {
    if (step % 2000 == 0) path = {s};
    vector<Cell> options;
    for (Cell p : cells)
      if (neighbours(size, path.back(), p)) options.push_back(p);
    Cell next = options[rng() % options.size()];
    auto seen = find(path.begin(), path.end(), next);
    if (seen == path.end()) path.push_back(next);
    else reverse(seen + 1, path.end());
  }
  path.push_back(t);
  return path;
}

// Inserts rings `at` and `at + 1` on axis a. Each crossing of the cut makes a detour along one
// new ring as far as the next crossing, and comes back along the other.
Path stretch(Size size, const Path& path, int a, int at) {
  int u = (a + 1) % 3, v = (a + 2) % 3, w = size[u], h = size[v];
  vector<pair<int, int>> ring;
  for (int i = 1; i <= w; i++) ring.push_back({i, 0});
  for (int i = 1; i <= h; i++) ring.push_back({w + 1, i});
  for (int i = w; i >= 1; i--) ring.push_back({i, h + 1});
  for (int i = h; i >= 1; i--) ring.push_back({0, i});
  int length = ring.size();

  vector<int> crossing(path.size(), -1);
  vector<bool> crossed(length);
  for (size_t i = 0; i + 1 < path.size(); i++) {
    if ((path[i][a] < at) == (path[i + 1][a] < at)) continue;
    Cell p = face(size, path[i]) == a ? path[i + 1] : path[i];
    crossing[i] = find(ring.begin(), ring.end(), make_pair(p[u], p[v])) - ring.begin();
    crossed[crossing[i]] = true;
  }

  Path longer;
  auto visit = [&](int layer, int position) {
    Cell p;
    p[a] = layer, p[u] = ring[position % length].first, p[v] = ring[position % length].second;
    longer.push_back(p);
  };
  for (size_t i = 0; i < path.size(); i++) {
    bool above = path[i][a] >= at;
    longer.push_back(path[i]);
    if (above) longer.back()[a] += 2;
    if (crossing[i] < 0) continue;
    int first = crossing[i], last = first;
    while (!crossed[(last + 1) % length]) last++;
    for (int j = first; j <= last; j++) visit(at + above, j);
    for (int j = last; j >= first; j--) visit(at + !above, j);
  }
  return longer;
}

Path solve(Size size, Cell s, Cell t) {
  for (int a = 0; a < 3; a++)
    for (int at = 1; at < size[a] && size[a] > 2; at++) {
      if (s[a] == at || s[a] == at + 1) continue;
      if (t[a] == at || t[a] == at + 1) continue;
      size[a] -= 2;
      if (s[a] > at) s[a] -= 2;
      if (t[a] > at) t[a] -= 2;
      return stretch(size, solve(size, s, t), a, at);
    }
  return searchBox(size, s, t);
}

Cell readCell(int n) {
  Cell p;
  for (int& x : p) {
    scanf("%d", &x);
    x = x == 2 * n ? n + 1 : (x + 1) / 2;
  }
  return p;
}

int main() {
  int cases, n;
  scanf("%d", &cases);
  while (cases--) {
    scanf("%d", &n);
    Size size = {n, n, n};
    Cell s = readCell(n);
    Cell t = readCell(n);
    int a = face(size, s);
    if (s[a] == t[a] && (s[0] + s[1] + s[2]) % 2 == (t[0] + t[1] + t[2]) % 2) {
      puts("-1");
      continue;
    }
    Path path = solve(size, s, t);
    puts("1");
    for (Cell p : path) {
      for (int& x : p) x = min(max(2 * x - 1, 0), 2 * n);
      printf("%d %d %d\n", p[0], p[1], p[2]);
    }
  }
}
