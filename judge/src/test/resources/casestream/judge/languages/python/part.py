def down(n):
    return n and 1 + down(n - 1)
