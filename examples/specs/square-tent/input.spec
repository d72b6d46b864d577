# A campsite is a grid of grass (.) and rocks (#). For each campsite, print the side
# of the largest square of grass, or 0 if there is no grass. The line "0 0" ends the input.
repeat 1..50:
  H W
  repeat H:
    S
0 0

1 <= H, W <= 300
S: string of ".#", length W
