# A cake is a grid of H by W pieces, each of a known weight. One straight cut between two rows
# or two columns parts it in two. Print the least possible weight of the heavier part.
H W
repeat H:
  A[W]

2 <= H, W <= 500
0 <= A_i <= 10^4
