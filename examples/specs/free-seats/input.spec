# The free seats of a long row have the numbers A_1 < A_2 < ... < A_N.
# For each test, print the size of the largest group that can sit side by side.
T
repeat T:
  N
  A[N]

1 <= T <= 10^4
1 <= N <= 2*10^5
1 <= A_i <= 10^9
A: distinct, sorted
sum N <= 2*10^5
