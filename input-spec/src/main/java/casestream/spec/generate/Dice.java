package casestream.spec.generate;

import casestream.problems.api.SeededRandom;
import casestream.spec.model.Operator;
import casestream.spec.model.Range;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;

/** The random choices of one case. */
final class Dice {
  private static final int LONG_DIGITS = 18;

  private final SeededRandom random;

  Dice(SeededRandom random) {
    this.random = random;
  }

  /** Another sequence, which depends only on the two numbers. */
  static Dice of(long salt, long index) {
    return new Dice(SeededRandom.forCase(salt, "", index));
  }

  int below(int bound) {
    return random.below(bound);
  }

  int between(int least, int greatest) {
    return (int) random.between((long) least, greatest);
  }

  long salt() {
    return random.between(0, (1L << 61) - 1);
  }

  boolean percent(int chance) {
    return random.percent(chance);
  }

  <T> T pick(List<T> options) {
    return options.get(below(options.size()));
  }

  int pick(int first, int... others) {
    int index = below(others.length + 1);
    return index == 0 ? first : others[index - 1];
  }

  /** From 1 to {@code greatest}, with each number of binary digits about as likely. */
  int logUniform(int greatest) {
    int bits = below(Integer.SIZE - Integer.numberOfLeadingZeros(greatest));
    return between(1 << bits, (int) Math.min(greatest, (2L << bits) - 1));
  }

  /** Any number of a range that is not empty, with at most this many decimals. */
  BigDecimal uniform(Range range, int decimals) {
    BigDecimal steps = range.width().movePointRight(decimals);
    if (steps.precision() <= LONG_DIGITS) {
      return range.least().add(BigDecimal.valueOf(random.between(0, steps.longValue()), decimals));
    }
    BigInteger choices = steps.toBigInteger().add(BigInteger.ONE);
    return range.least().add(new BigDecimal(bits(choices.bitLength() + 16).mod(choices), decimals));
  }

  /** The same, with each order of magnitude of its distance from zero about as likely. */
  BigDecimal logUniform(Range range, int decimals) {
    int bits = Operator.bits(range.width().setScale(decimals));
    return uniform(
        near(range.simplest(), powerOfTwo(below(bits + 1)).movePointLeft(decimals), range),
        decimals);
  }

  static BigDecimal powerOfTwo(int exponent) {
    return exponent < Long.SIZE - 1
        ? BigDecimal.valueOf(1L << exponent)
        : new BigDecimal(BigInteger.ONE.shiftLeft(exponent));
  }

  /** The part of a range that is within a distance of one of its numbers. */
  static Range near(BigDecimal centre, BigDecimal distance, Range range) {
    return range.atLeast(centre.subtract(distance)).atMost(centre.add(distance));
  }

  private BigInteger bits(int count) {
    ByteBuffer bytes = ByteBuffer.allocate((count / Integer.SIZE + 1) * Integer.BYTES);
    while (bytes.hasRemaining()) {
      bytes.putInt((int) random.between(0, 0xFFFF_FFFFL));
    }
    return new BigInteger(1, bytes.array());
  }

  /** The numbers from 0 to {@code count - 1}, in order. */
  static int[] identity(int count) {
    return IntStream.range(0, count).toArray();
  }

  /** Shuffles the part of an array from an index on. */
  int[] shuffle(int[] numbers, int from) {
    for (int index = numbers.length - 1; index > from; index--) {
      swap(numbers, index, between(from, index));
    }
    return numbers;
  }

  static void swap(int[] numbers, int one, int other) {
    int kept = numbers[one];
    numbers[one] = numbers[other];
    numbers[other] = kept;
  }
}
