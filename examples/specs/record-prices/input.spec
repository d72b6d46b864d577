# A share costs A_i on day i. For each day, print how many days in a row
# just before it had a strictly lower price.
N
A[N]

1 <= N <= 5*10^5
1 <= A_i <= 10^9
