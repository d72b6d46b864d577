# Tries every corner and every side.
while True:
    h, w = map(int, input().split())
    if h == 0:
        break
    grid = [input() for _ in range(h)]
    best = 0
    for r in range(h):
        for c in range(w):
            for side in range(1, min(h - r, w - c) + 1):
                if all("#" not in row[c:c + side] for row in grid[r:r + side]):
                    best = max(best, side)
    print(best)
