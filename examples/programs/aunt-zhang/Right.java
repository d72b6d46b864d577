import java.math.BigInteger;
import java.util.Scanner;

/** Who's Aunt Zhang, by Burnside's lemma in exact arithmetic. */
public class Right {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int t = in.nextInt();
    for (int i = 1; i <= t; i++) {
      BigInteger k = in.nextBigInteger();
      BigInteger sum =
          k.pow(74)
              .add(k.pow(38).multiply(BigInteger.valueOf(9)))
              .add(k.pow(26).multiply(BigInteger.valueOf(8)))
              .add(k.pow(20).multiply(BigInteger.valueOf(6)));
      BigInteger answer = sum.divide(BigInteger.valueOf(24)).mod(BigInteger.valueOf(10007));
      System.out.println("Case " + i + ": " + answer);
    }
  }
}
