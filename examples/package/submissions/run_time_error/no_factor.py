# Forgets about primes, for which the list is empty.
from math import isqrt

n = int(input())
factors = [a for a in range(2, isqrt(n) + 1) if n % a == 0]
print(factors[0], n // factors[0])
