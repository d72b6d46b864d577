# A ribbon bears the letters S. Print the greatest K below N such that
# its first K letters are the same as its last K letters (K may be 0).
N
S

1 <= N <= 2*10^5
S: string of a-z, length N
