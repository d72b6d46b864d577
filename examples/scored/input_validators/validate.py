import math
import re
import sys

line = re.fullmatch(rb"([1-9]\d{0,18}) ([1-9]\d{0,3}) ([1-9]\d{0,3})\n", sys.stdin.buffer.read())
if not line:
    sys.exit("expected three positive integers on one line")
n, a, b = map(int, line.groups())
if n > (1000 if "small" in sys.argv else 10**18) or max(a, b) > 1000:
    sys.exit("a number is too large")
if "coprime" in sys.argv and math.gcd(a, b) > 1:
    sys.exit("a and b have a common factor")
sys.exit(42)
