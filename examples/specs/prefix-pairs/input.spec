# Given N words, print the number of pairs (i, j) such that
# word j starts with word i and is longer than it.
N
repeat N:
  S

1 <= N <= 10^5
S: string of a-z, length 1..100000
sum |S| <= 5*10^5
