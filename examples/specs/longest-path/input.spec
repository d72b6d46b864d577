# Given a tree on N vertices,
# print the number of edges on its longest path.
N
repeat N-1:
  U V
2 <= N <= 10^5
U V: tree on N
