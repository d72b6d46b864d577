# One bell rings at seconds A, 2A, 3A and so on, and another at B, 2B, 3B and so on.
# Print at how many of the seconds 1 to N some bell rings.
N A B

1 <= N, A, B <= 10^18
