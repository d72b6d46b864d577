// Maze Runner. Passes the sample, but is wrong: it turns the runners cell by cell, so one who lands
// on a cell that is yet to be visited is turned twice.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

struct Pos {
  int r, c;
  bool operator==(Pos o) const { return r == o.r && c == o.c; }
};

struct Square {
  int top, left, side;
  bool holds(Pos p) const {
    return top <= p.r && p.r < top + side && left <= p.c && p.c < left + side;
  }
  Pos turned(Pos p) const { return {top + (p.c - left), left + side - 1 - (p.r - top)}; }
};

int n, m, k, steps;
vector<vector<int>> wall;
vector<Pos> runners;
Pos door;

int sign(int x) { return (x > 0) - (x < 0); }

void moveRunners() {
  for (Pos& p : runners) {
    Pos vertical = {p.r + sign(door.r - p.r), p.c};
    Pos horizontal = {p.r, p.c + sign(door.c - p.c)};
    for (Pos q : {vertical, horizontal}) {
      if (q == p || wall[q.r][q.c] > 0) continue;
      p = q;
      steps++;
      break;
    }
  }
  runners.erase(remove(runners.begin(), runners.end(), door), runners.end());
}

Square chooseSquare() {
  for (int side = 2; side < n; side++)
    for (int i = 1; i + side - 1 <= n; i++)
      for (int j = 1; j + side - 1 <= n; j++) {
        Square s = {i, j, side};
        if (!s.holds(door)) continue;
        for (Pos p : runners)
          if (s.holds(p)) return s;
      }
  return {1, 1, n};
}

void turn(Square s) {
  auto old = wall;
  for (int r = s.top; r < s.top + s.side; r++)
    for (int c = s.left; c < s.left + s.side; c++) {
      Pos from = {r, c}, to = s.turned(from);
      wall[to.r][to.c] = max(0, old[r][c] - 1);
    }
  vector<Pos> occupied = runners;
  for (Pos cell : occupied)
    if (s.holds(cell)) replace(runners.begin(), runners.end(), cell, s.turned(cell));
  door = s.turned(door);
}

int main() {
  scanf("%d %d %d", &n, &m, &k);
  wall.assign(n + 1, vector<int>(n + 1));
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= n; c++) scanf("%d", &wall[r][c]);
  runners.resize(m);
  for (Pos& p : runners) scanf("%d %d", &p.r, &p.c);
  scanf("%d %d", &door.r, &door.c);

  for (int second = 1; second <= k; second++) {
    moveRunners();
    if (runners.empty()) break;
    turn(chooseSquare());
  }
  printf("%d\n%d %d\n", steps, door.r, door.c);
}
