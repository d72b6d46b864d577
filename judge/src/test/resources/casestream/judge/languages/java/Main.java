public class Main {
  static volatile long[] block;

  public static void main(String[] args) throws Exception {
    int mode = System.in.read();
    java.util.List<long[]> kept = new java.util.ArrayList<>();
    if (mode == 'c') throw new IllegalStateException("planted");
    while (mode == 's') block = null;
    while (mode == 'h') kept.add(new long[1 << 17]);
    for (int i = 0; mode == 'g' && i < 400; i++) block = new long[1 << 17];
    System.out.println(Part.down(mode == 'e' ? -1 : 200000) + " é");
  }
}
