// Wrong when the deepest branch comes after the second deepest: it forgets the earlier branch.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

vector<vector<int>> neighbours;
int best = 0;

int height(int u, int parent) {
  int first = 0, second = 0;
  for (int v : neighbours[u]) {
    if (v == parent) continue;
    int branch = height(v, u) + 1;
    if (branch > first) {
      first = branch;
    } else if (branch > second) {
      second = branch;
    }
  }
  best = max(best, first + second);
  return first;
}

int main() {
  cin.tie(nullptr)->sync_with_stdio(false);
  int n, u, v;
  cin >> n;
  neighbours.resize(n + 1);
  for (int i = 1; i < n; i++) {
    cin >> u >> v;
    neighbours[u].push_back(v);
    neighbours[v].push_back(u);
  }
  height(1, 0);
  cout << best << "\n";
}
