# Swaps each volume into its place, from left to right.
n = int(input())
p = list(map(int, input().split()))
moves = 0
for i in range(n):
    j = p.index(i + 1)
    if j != i:
        p[i], p[j] = p[j], p[i]
        moves += 1
print(moves)
