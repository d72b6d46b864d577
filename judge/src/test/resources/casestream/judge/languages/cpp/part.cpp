long down(long n) {
  volatile char frame[32] = {1};
  return n ? down(n - 1) + frame[0] : 0;
}
