# Walks every route that visits no town twice.
from collections import Counter

n, m = map(int, input().split())
roads = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    roads[u].append((v, w))
    roads[v].append((u, w))
routes = Counter()


def walk(u, time, seen):
    if u == n:
        routes[time] += 1
        return
    for v, w in roads[u]:
        if v not in seen:
            walk(v, time + w, seen | {v})


walk(1, 0, {1})
best = min(routes)
print(best, routes[best] % (10**9 + 7))
