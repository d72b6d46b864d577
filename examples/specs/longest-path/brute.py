# Searches from every vertex.
n = int(input())
neighbours = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v = map(int, input().split())
    neighbours[u].append(v)
    neighbours[v].append(u)
best = 0
for start in range(1, n + 1):
    stack = [(start, 0, 0)]
    while stack:
        u, parent, length = stack.pop()
        best = max(best, length)
        stack += [(v, u, length + 1) for v in neighbours[u] if v != parent]
print(best)
