# Looks at every sensor of the range.
n, q = map(int, input().split())
a = list(map(int, input().split()))
for _ in range(q):
    kind, x, y = map(int, input().split())
    if kind == 1:
        a[x - 1] = y
    else:
        print(min(a[x - 1:y]))
