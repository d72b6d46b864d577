// Keeps the lowest reading of each block of sensors, so that a query can step over whole blocks.
#include <algorithm>
#include <climits>
#include <iostream>
using namespace std;

const int BLOCK = 256, BLOCKS = 800;
int a[BLOCK * BLOCKS], lowest[BLOCKS];

void rebuild(int block) {
  int first = block * BLOCK, last = first + BLOCK - 1, low = INT_MAX;
  for (int i = first; i <= last; i++) low = min(low, a[i]);
  lowest[block] = low;
}

int query(int from, int to) {
  int low = INT_MAX;
  while (from < to && from % BLOCK) low = min(low, a[from++]);
  for (; from + BLOCK <= to; from += BLOCK) low = min(low, lowest[from / BLOCK]);
  while (from < to) low = min(low, a[from++]);
  return low;
}

int main() {
  cin.tie(nullptr)->sync_with_stdio(false);
  int n, q, type, x, y;
  cin >> n >> q;
  for (int i = 0; i < n; i++) cin >> a[i];
  for (int block = 0; block * BLOCK < n; block++) rebuild(block);
  while (q-- && cin >> type >> x >> y) {
    if (type == 1) {
      a[x - 1] = y;
      rebuild((x - 1) / BLOCK);
    } else {
      cout << query(x - 1, y) << "\n";
    }
  }
}
