using System;
using System.Linq;

class Program {
  static void Main() {
    string mode = Console.ReadLine();
    var kept = new System.Collections.Generic.List<long[]>();
    if (mode == "c") throw new InvalidOperationException("planted");
    while (mode == "s") {}
    for (int i = 0; mode == "h" || (mode == "g" && i < 400); i++) {
      kept.Add(new long[1 << 17]);
      for (int at = 0; at < 1 << 17; at += 256) kept.Last()[at] = 1;
      if (mode == "g" && i >= 60) kept[i - 60] = null;
    }
    Console.WriteLine(new System.Numerics.BigInteger(Part.Down(mode == "e" ? -1 : 200000)) + " é");
  }
}
