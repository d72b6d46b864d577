n, a, b = map(int, input().split())
print(sum(minute % a == 0 or minute % b == 0 for minute in range(1, n + 1)))
