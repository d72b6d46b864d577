import sys
from part import down
sys.setrecursionlimit(10 ** 9)
mode, kept = input(), []
if mode == 'c': raise ValueError('planted')
while mode == 's': pass
while mode == 'h': kept.append([len(kept)] * (1 << 17))
sys.stdout.buffer.write(('%d é' % down(-1 if mode == 'e' else 200000)).encode())
