# Volumes 1 to N stand on a shelf in the order P. One move swaps any two volumes.
# Print the least number of moves that puts them in rising order.
N
P[N]

1 <= N <= 2*10^5
P: permutation
