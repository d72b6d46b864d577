# Usage: primes.py COUNT GREATEST SEED. Prints a product of COUNT primes from GREATEST / 2 to GREATEST.
import random
import sys
from math import isqrt, prod

count, greatest, seed = map(int, sys.argv[1:])
dice = random.Random(seed)


def prime():
    while True:
        n = greatest // 2 + int(dice.random() * (greatest // 2))
        if all(n % a for a in range(2, isqrt(n) + 1)):
            return n


print(prod(prime() for _ in range(count)))
