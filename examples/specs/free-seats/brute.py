# Tries every seat as the group's first.
for _ in range(int(input())):
    input()
    free = set(map(int, input().split()))
    best = 0
    for first in free:
        size = 0
        while first + size in free:
            size += 1
        best = max(best, size)
    print(best)
