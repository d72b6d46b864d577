// Dijkstra's algorithm, which also counts the fastest routes to each town.
#include <climits>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;
using Arrival = pair<long long, int>;

const int MOD = 1000000007;

int main() {
  cin.tie(nullptr)->sync_with_stdio(false);
  int n, m;
  cin >> n >> m;
  vector<vector<pair<int, int>>> roads(n + 1);
  for (int u, v, w; m-- && cin >> u >> v >> w;) {
    roads[u].push_back({v, w});
    roads[v].push_back({u, w});
  }
  vector<long long> best(n + 1, LLONG_MAX), routes(n + 1);
  priority_queue<Arrival, vector<Arrival>, greater<>> arrivals;
  best[1] = 0;
  routes[1] = 1;
  arrivals.push({0, 1});
  while (!arrivals.empty()) {
    auto [now, u] = arrivals.top();
    arrivals.pop();
    if (now > best[u]) continue;
    for (auto [v, w] : roads[u]) {
      if (now + w < best[v]) {
        best[v] = now + w;
        routes[v] = routes[u];
        arrivals.push({best[v], v});
      } else if (now + w == best[v]) {
        routes[v] = (routes[v] + routes[u]) % MOD;
      }
    }
  }
  cout << best[n] << " " << routes[n] << "\n";
}
