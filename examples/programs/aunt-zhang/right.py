# Who's Aunt Zhang, by Burnside's lemma in exact arithmetic.
for i in range(1, int(input()) + 1):
    k = int(input())
    fixed = k**74 + 9 * k**38 + 8 * k**26 + 6 * k**20
    print(f"Case {i}: {fixed // 24 % 10007}")
