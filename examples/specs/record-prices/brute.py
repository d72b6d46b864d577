# Counts back from every day.
n = int(input())
a = list(map(int, input().split()))
for i in range(n):
    days = 0
    while days < i and a[i - 1 - days] < a[i]:
        days += 1
    print(days)
