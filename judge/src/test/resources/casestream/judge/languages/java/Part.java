class Part {
  static long down(long n) {
    return n == 0 ? 0 : 1 + down(n - 1);
  }
}
