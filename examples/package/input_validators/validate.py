# Exits with 42 if stdin is a legal input. A group may pass its own bound on n.
import re
import sys

greatest = int(sys.argv[1]) if len(sys.argv) > 1 else 10**11
text = sys.stdin.buffer.read()
if not re.fullmatch(rb"[1-9][0-9]*\n", text) or not 2 <= int(text) <= greatest:
    print(f"expected one line with n in 2..{greatest}", file=sys.stderr)
    sys.exit(43)
sys.exit(42)
