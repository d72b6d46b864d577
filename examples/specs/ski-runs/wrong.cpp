// Exponential when many ways lead to dead ends: a count of 0 is taken for one not yet known.
#include <iostream>
#include <vector>
using namespace std;

const int MOD = 1000000007, UNKNOWN = 0;
vector<vector<int>> below;
vector<int> known;

int ways(int u) {
  if (known[u] != UNKNOWN) return known[u];
  int sum = 0;
  for (int v : below[u]) sum = (sum + ways(v)) % MOD;
  return known[u] = sum;
}

int main() {
  cin.tie(nullptr)->sync_with_stdio(false);
  int n, m, u, v;
  cin >> n >> m;
  below.resize(n + 1);
  while (m-- && cin >> u >> v) below[u].push_back(v);
  known.assign(n + 1, UNKNOWN);
  known[n] = 1;
  cout << ways(1) << "\n";
}
