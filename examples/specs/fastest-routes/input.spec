# N towns are joined by M two-way roads, and the road between U and V takes W minutes.
# Print the least time from town 1 to town N, and the number of routes
# that take this time, modulo 10^9+7.
N M
repeat M:
  U V W

2 <= N <= 10^5
N-1 <= M <= 2*10^5
1 <= W <= 10^9
U V: graph on N, simple, connected
