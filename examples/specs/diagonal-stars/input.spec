# A chart shows N stars at different points. Print the number of pairs of stars
# that lie on a line at 45 degrees to the axes.
N
repeat N:
  X Y

1 <= N <= 10^5
|X| <= 10^4
|Y| <= 10^4
X Y: real, 3 decimals
X Y: distinct
