# Follows every way down from hut 1.
n, m = map(int, input().split())
below = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v = map(int, input().split())
    below[u].append(v)


def ways(u):
    return 1 if u == n else sum(ways(v) for v in below[u])


print(ways(1) % (10**9 + 7))
