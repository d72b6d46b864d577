# Sensor i reads A_i at first. "1 P X" means that sensor P now reads X.
# For each "2 L R", print the lowest reading among sensors L to R.
N Q
A[N]
repeat Q:
  one of:
    1 P X
    2 L R

1 <= N, Q <= 2*10^5
|A| <= 10^9
|X| <= 10^9
1 <= P <= N
1 <= L <= R <= N
