package casestream.spec.shrink;

import casestream.spec.input.Part;
import casestream.spec.model.Type;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;

/** Makes the alphabet of the strings smaller, and turns their letters into its first. */
record LetterSteps(Search search) {
  private static final int MOST_TRIES = 200;

  /** Changes a character, given how many characters of strings come before it in the input. */
  private interface Change {
    int apply(long position, char letter, String alphabet);
  }

  /** Turns every letter into the first. */
  boolean together() throws IOException {
    return letters() > 0 && toFirstLetter(0, letters());
  }

  private long letters() {
    return search.values().stream().mapToLong(value -> value.text().length()).sum();
  }

  void run() throws IOException {
    long letters = letters();
    if (letters == 0 || together()) {
      return;
    }
    for (int used : usedLetters().chars().toArray()) {
      for (int rank = 0; rank < Math.min(3, usedLetters().length()); rank++) {
        int wanted = rank;
        if (change(
            (at, letter, alphabet) ->
                letter == used && alphabet.indexOf(letter) > wanted
                    ? alphabet.charAt(wanted)
                    : letter)) {
          break;
        }
      }
    }
    renameByFirstUse();
    inHalves(
        0, letters, new AtomicInteger(letters > 10 * MOST_TRIES ? MOST_TRIES / 8 : MOST_TRIES));
  }

  /** In the order in which they first occur. */
  private String usedLetters() {
    return search.values().stream()
        .flatMapToInt(value -> value.text().chars())
        .distinct()
        .mapToObj(Character::toString)
        .collect(Collectors.joining());
  }

  private void renameByFirstUse() throws IOException {
    String used = usedLetters();
    change(
        (at, letter, alphabet) ->
            used.indexOf(letter) < alphabet.length()
                ? alphabet.charAt(used.indexOf(letter))
                : letter);
  }

  private void inHalves(long from, long to, AtomicInteger tries) throws IOException {
    if (tries.decrementAndGet() > 0 && !toFirstLetter(from, to) && to - from > 1) {
      inHalves(from, (from + to) / 2, tries);
      inHalves((from + to) / 2, to, tries);
    }
  }

  private boolean toFirstLetter(long from, long to) throws IOException {
    return change((at, letter, alphabet) -> at >= from && at < to ? alphabet.charAt(0) : letter);
  }

  /** Markers are left as they are. */
  private boolean change(Change change) throws IOException {
    AtomicLong position = new AtomicLong();
    return search.take(
        (index, value) -> {
          if (!(value.field().type() instanceof Type.Text type)) {
            return value;
          }
          char[] letters = value.text().toCharArray();
          long start = position.getAndAdd(letters.length);
          for (int at = 0; at < letters.length; at++) {
            if (type.alphabet().indexOf(letters[at]) >= 0) {
              letters[at] = (char) change.apply(start + at, letters[at], type.alphabet());
            }
          }
          return Part.Value.of(value.field(), new String(letters));
        });
  }
}
