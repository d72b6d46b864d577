# Tries every pair of words.
words = [input() for _ in range(int(input()))]
print(sum(len(a) < len(b) and b.startswith(a) for a in words for b in words))
