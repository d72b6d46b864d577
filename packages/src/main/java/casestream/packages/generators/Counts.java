package casestream.packages.generators;

import casestream.packages.model.PackageException;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** Reads the key {@code count}, which makes several tests of one entry. */
final class Counts {
  /** For one entry, and for the whole file. */
  static final int MOST_TESTS = 100_000;

  private static final String NUMBER = "-?[0-9]{1,18}";
  private static final Pattern RANGE = Pattern.compile("(" + NUMBER + ")\\.\\.=(" + NUMBER + ")");

  private Counts() {}

  /** The values that {@code {count}} takes. */
  static List<Long> valuesOf(YamlNode node) throws PackageException {
    if (!node.isList()) {
      String text = node.text("count");
      Matcher range = RANGE.matcher(text.matches(NUMBER) ? "1..=" + text : text);
      if (!range.matches()) {
        throw node.fault("expected a count such as 5, [2, 7] or 0..=9, but found " + text);
      }
      long first = Long.parseLong(range.group(1));
      long last = Long.parseLong(range.group(2));
      requireSize(last - first + 1, node);
      return LongStream.rangeClosed(first, last).boxed().toList();
    }
    Set<Long> values = new LinkedHashSet<>();
    for (YamlNode item : node.items()) {
      String text = item.text("a count");
      if (!text.matches(NUMBER) || !values.add(Long.parseLong(text))) {
        throw item.fault("expected different whole numbers as counts, but found " + text);
      }
    }
    requireSize(values.size(), node);
    return List.copyOf(values);
  }

  /** What a value adds to the name. Values with no gap between them all get the same width. */
  static LongFunction<String> suffixes(List<Long> values) {
    long least = Collections.min(values);
    long greatest = Collections.max(values);
    int width =
        greatest - least == values.size() - 1
            ? Math.max(Long.toString(least).length(), Long.toString(greatest).length())
            : 1;
    return value -> "-" + padded(value, width);
  }

  static String padded(long value, int width) {
    return String.format(Locale.ROOT, "%0" + width + "d", value);
  }

  private static void requireSize(long size, YamlNode node) throws PackageException {
    if (size < 1 || size > MOST_TESTS) {
      throw node.fault("a count must give from 1 to " + MOST_TESTS + " tests");
    }
  }
}
