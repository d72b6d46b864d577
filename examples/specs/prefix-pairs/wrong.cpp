// Wrong when two equal words start a longer one: the trie counts equal words once.
#include <iostream>
#include <string>
using namespace std;

const int NODES = 500005;
int child[NODES][26], ending[NODES], passing[NODES];

int main() {
  cin.tie(nullptr)->sync_with_stdio(false);
  int n, nodes = 1;
  cin >> n;
  while (n--) {
    string word;
    cin >> word;
    int at = 0;
    for (char c : word) {
      passing[at]++;
      if (!child[at][c - 'a']) child[at][c - 'a'] = nodes++;
      at = child[at][c - 'a'];
    }
    ending[at] = 1;
  }
  long long pairs = 0;
  for (int at = 0; at < nodes; at++) pairs += 1LL * ending[at] * passing[at];
  cout << pairs << "\n";
}
