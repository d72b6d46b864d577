# Collects every employee's team anew. A boss always has a lower number.
n = int(input())
boss = [0, 0] + list(map(int, input().split()))
language = [0] + list(map(int, input().split()))
for head in range(1, n + 1):
    team = {head}
    for i in range(head + 1, n + 1):
        if boss[i] in team:
            team.add(i)
    print(len({language[i] for i in team}))
