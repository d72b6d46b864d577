# Tries every pair of stars, in exact decimals.
from decimal import Decimal
from itertools import combinations

stars = [tuple(map(Decimal, input().split())) for _ in range(int(input()))]
print(sum(abs(x1 - x2) == abs(y1 - y2) for (x1, y1), (x2, y2) in combinations(stars, 2)))
