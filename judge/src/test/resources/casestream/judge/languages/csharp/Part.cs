static class Part {
  public static long Down(long n) { return n == 0 ? 0 : 1 + Down(n - 1); }
}
