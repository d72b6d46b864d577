import re
import sys
from pathlib import Path


def reject(reason):
    Path(sys.argv[3], "judgemessage.txt").write_text(reason)
    sys.exit(43)


n, cut = map(int, Path(sys.argv[1]).read_text().split())
print(n, flush=True)
for asked in range({{questions}} + 1):
    line = re.fullmatch(rb"\s*([?!])\s+(\d{1,9})\s*", sys.stdin.buffer.readline(100))
    if not line or not 1 <= int(line[2]) <= n:
        reject(f"expected ? or !, and a segment from 1 to {n}")
    segment = int(line[2])
    if line[1] == b"!":
        if segment != cut:
            reject(f"segment {cut} is cut, not {segment}")
        if sys.stdin.buffer.read().strip():
            reject("more output after the answer")
        sys.exit(42)
    if asked < {{questions}}:
        print("on" if segment < cut else "off", flush=True)
reject("more than {{questions}} questions")
