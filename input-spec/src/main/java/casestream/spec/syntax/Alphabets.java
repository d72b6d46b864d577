package casestream.spec.syntax;

import casestream.spec.model.Source;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads the characters of {@code string of}, and the words of {@code word of}. */
final class Alphabets {
  private static final Pattern ITEM =
      Pattern.compile(" *+(?:\"(?<quoted>[^\"]*)\"|(?<from>[^ ])-(?<to>[^ \"])|(?<single>[^ ]))");
  private static final Pattern RANGE = Pattern.compile("[a-z]-[a-z]|[A-Z]-[A-Z]|\\d-\\d");

  private Alphabets() {}

  /** The characters, each once, in the order in which they are named. */
  static String parse(String text, Source source) {
    String unquoted = text.replaceAll("\"[^\"]*\"", " ");
    if (!unquoted.matches("(?:[a-z]-[a-z]|[A-Z]-[A-Z]|\\d-\\d|[a-zA-Z\\d ])*+")
        || unquoted.matches("(.*[a-z]{4}.*|(.* )?(or|and) .*)")) {
      throw source.error(
          "write an alphabet as ranges or in double quotes, as in: string of a-z0-9 \"_.\"");
    }
    StringBuilder all = new StringBuilder();
    Matcher item = ITEM.matcher(text);
    while (item.find()) {
      if (item.group("quoted") != null) {
        if (RANGE.matcher(item.group("quoted")).find()) {
          throw source.error("in quotes, a '-' is a character: write a range without quotes");
        }
        all.append(item.group("quoted"));
      } else if (item.group("single") != null) {
        all.append(item.group("single"));
      } else {
        int first = printable(item.group("from"), source).charAt(0);
        int last = printable(item.group("to"), source).charAt(0);
        if (first > last) {
          throw source.error("the range " + item.group().strip() + " is empty");
        }
        IntStream.rangeClosed(first, last).forEach(all::appendCodePoint);
      }
    }
    return printable(all.toString(), source)
        .chars()
        .distinct()
        .mapToObj(Character::toString)
        .collect(Collectors.joining());
  }

  /** The words, which are in quotes. */
  static List<String> words(String text, Source source) {
    Cursor cursor = new Cursor(text, source);
    Set<String> words = new LinkedHashSet<>();
    while (!cursor.atEnd()) {
      String word = printable(cursor.expect(Token.Kind.QUOTED, "a word in quotes").text(), source);
      if (word.contains(" ")) {
        throw source.error("a word has no spaces; 'one of:' chooses between longer lines");
      }
      words.add(word);
    }
    return List.copyOf(words);
  }

  /** The text itself, if it is printable ASCII. */
  static String printable(String text, Source source) {
    if (!text.matches("[ -~]+")) {
      throw source.error("expected printable ASCII characters, found '" + text + "'");
    }
    return text;
  }
}
