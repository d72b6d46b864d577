# A ski resort has N huts and M slopes, each from a hut U down to a hut V.
# Print the number of ways to ski from hut 1 to hut N, modulo 10^9+7.
N M
repeat M:
  U V

2 <= N <= 10^5
0 <= M <= 2*10^5
U V: graph on N, simple, directed, acyclic
