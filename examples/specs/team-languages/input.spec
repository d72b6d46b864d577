# Employee 1 heads a firm, and employee i+1 reports to employee P_i. Employee i speaks
# language C_i. For each employee, print how many different languages are spoken
# by that employee and everyone below.
N
P[N-1]
C[N]

2 <= N <= 10^5
1 <= P_i <= i
1 <= C_i <= 10^9
