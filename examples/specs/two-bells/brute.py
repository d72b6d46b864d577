# Counts the rings of the faster bell, and then each ring of the slower bell alone.
n, a, b = map(int, input().split())
fast, slow = min(a, b), max(a, b)
print(n // fast + sum(second % fast != 0 for second in range(slow, n + 1, slow)))
