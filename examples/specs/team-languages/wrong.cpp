// Quadratic on a path with many languages: it copies a team's set however large it is.
#include <iostream>
#include <set>
#include <vector>
using namespace std;

int main() {
  cin.tie(nullptr)->sync_with_stdio(false);
  int n, language;
  cin >> n;
  vector<int> boss(n + 1), answer(n + 1);
  vector<set<int>> spoken(n + 1);
  for (int i = 2; i <= n; i++) cin >> boss[i];
  for (int i = 1; i <= n; i++) {
    cin >> language;
    spoken[i].insert(language);
  }
  for (int i = n; i >= 1; i--) {
    answer[i] = spoken[i].size();
    set<int>& above = spoken[boss[i]];
    above.insert(spoken[i].begin(), spoken[i].end());
    spoken[i].clear();
  }
  for (int i = 1; i <= n; i++) cout << answer[i] << "\n";
}
