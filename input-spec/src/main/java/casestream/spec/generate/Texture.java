package casestream.spec.generate;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** One way to fill strings, from some of the letters of an alphabet. */
final class Texture {
  private enum Kind {
    RANDOM("random"),
    ONE_LETTER("of one letter"),
    PERIODIC("periodic"),
    PALINDROME("a palindrome"),
    THUE_MORSE("self-similar (Thue-Morse)"),
    FIBONACCI("self-similar (Fibonacci)"),
    RULER("self-similar (abacaba)"),
    SPARSE("mostly of one letter"),
    RUNS("in runs"),
    BALANCED("balanced like brackets"),
    RELATED("made from an earlier string");

    final String words;

    Kind(String words) {
      this.words = words;
    }
  }

  private static final List<Kind> IN_TURN = List.of(Kind.values()).subList(0, 8);
  private static final List<Kind> USUAL =
      Stream.concat(
              Stream.of(
                  Kind.RANDOM,
                  Kind.RANDOM,
                  Kind.RANDOM,
                  Kind.RANDOM,
                  Kind.SPARSE,
                  Kind.SPARSE,
                  Kind.RELATED),
              Stream.of(Kind.values()))
          .toList();

  private final Context context;
  private final Dice dice;
  private final String alphabet;
  private final Kind kind;
  private final byte[] letters;
  private final boolean changesOne;
  private final int rarity;

  Texture(String alphabet, Context context) {
    this.context = context;
    this.alphabet = alphabet;
    dice = context.dice();
    kind = context.mix().choose(IN_TURN, USUAL, dice);
    int size = alphabet.length();
    int[] order = Dice.identity(size);
    if (dice.percent(size > 3 ? 30 : 60) && kind != Kind.BALANCED) {
      dice.shuffle(order, 0);
    }
    letters = new byte[Math.min(size, kind == Kind.RULER ? size : dice.pick(2, 2, 3, size))];
    for (int index = 0; index < letters.length; index++) {
      letters[index] = (byte) alphabet.charAt(order[index]);
    }
    changesOne = kind != Kind.RANDOM && dice.percent(30);
    rarity = dice.pick(3, 5, 10, 100);
  }

  String describe() {
    return kind.words + (changesOne ? ", with one change" : "");
  }

  /** Uniform over the whole alphabet. */
  byte[] any(int length) {
    return fill(length, index -> alphabet.charAt(dice.below(alphabet.length())));
  }

  byte[] make(int length) {
    byte[] text =
        switch (kind) {
          case RANDOM -> random(length);
          case ONE_LETTER -> fill(length, index -> letters[0]);
          case PERIODIC -> {
            byte[] period = random(1 + dice.logUniform(length / 2 + 1));
            yield fill(length, index -> period[index % period.length]);
          }
          case PALINDROME -> {
            byte[] half = random(length);
            yield fill(length, index -> half[Math.min(index, length - 1 - index)]);
          }
          case THUE_MORSE -> fill(length, index -> letter(Integer.bitCount(index) % 2));
          case FIBONACCI -> fibonacci(length);
          case RULER -> fill(length, index -> letter(Integer.numberOfTrailingZeros(index + 1)));
          case SPARSE ->
              fill(
                  length,
                  index ->
                      dice.below(rarity) == 0
                          ? letter(dice.between(1, Math.max(1, letters.length - 1)))
                          : letters[0]);
          case RUNS -> runs(length);
          case BALANCED -> balanced(length);
          case RELATED -> related(length);
        };
    if (changesOne && length > 0) {
      text[dice.pick(0, length - 1, length / 2, dice.below(length))] =
          letter(dice.below(letters.length));
    }
    return text;
  }

  private byte letter(int index) {
    return letters[index % letters.length];
  }

  private byte[] random(int length) {
    return fill(length, index -> letters[dice.below(letters.length)]);
  }

  private static byte[] fill(int length, IntUnaryOperator letterAt) {
    byte[] text = new byte[length];
    for (int index = 0; index < length; index++) {
      text[index] = (byte) letterAt.applyAsInt(index);
    }
    return text;
  }

  /** Each Fibonacci word is the one before it, followed by its own start. */
  private byte[] fibonacci(int length) {
    byte[] text = fill(length, index -> letter(index == 1 ? 1 : 0));
    int shorter = 1;
    for (int known = 2; known < length; ) {
      System.arraycopy(text, 0, text, known, Math.min(shorter, length - known));
      int next = known + shorter;
      shorter = known;
      known = next;
    }
    return text;
  }

  private byte[] runs(int length) {
    byte[] text = new byte[length];
    int longest = dice.logUniform(length + 1);
    for (int start = 0, run = 0; start < length; run++) {
      int end = Math.min(length, start + dice.between(1, longest));
      Arrays.fill(text, start, end, letter(run));
      start = end;
    }
    return text;
  }

  /** The first letter opens and the second closes. An odd length leaves one open. */
  private byte[] balanced(int length) {
    byte[] text = new byte[length];
    int open = 0;
    for (int index = 0; index < length; index++) {
      boolean opens = open == 0 || (open < length - index - 1 && dice.percent(50));
      text[index] = letter(opens ? 0 : 1);
      open += opens ? 1 : -1;
    }
    return text;
  }

  /** The start or another part of an earlier string, or all of it with more letters after it. */
  private byte[] related(int length) {
    String earlier = context.recent().string(dice);
    int spare = earlier.length() - length;
    int start = spare > 0 && dice.percent(50) ? dice.below(spare + 1) : 0;
    return fill(
        length,
        index ->
            index < earlier.length() && alphabet.indexOf(earlier.charAt(start + index)) >= 0
                ? earlier.charAt(start + index)
                : letter(dice.below(letters.length)));
  }
}
