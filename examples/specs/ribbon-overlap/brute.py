# Tries every length, the longest first.
n = int(input())
s = input()
k = n - 1
while s[:k] != s[n - k:]:
    k -= 1
print(k)
