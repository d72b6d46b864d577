# Searches down from the square root, so its pairs differ from those of least_factor.cpp.
from math import isqrt

n = int(input())
a = next(a for a in range(isqrt(n), 0, -1) if n % a == 0)
print("prime" if a == 1 else f"{n // a} {a}")
