package casestream.cli.options;

import casestream.stream.topics.TextStore;
import java.time.Duration;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the numbers of options, and refuses those that make no sense. */
public final class Numbers {
  /** The most cases of one run. */
  public static final long MOST_CASES = 1_000_000_000_000L;

  private Numbers() {}

  private static long within(String text, long min, long max) {
    return within(text, min, max, "");
  }

  private static long within(String text, long min, long max, String unit) {
    try {
      long value = Long.parseLong(text);
      if (value >= min && value <= max) {
        return value;
      }
    } catch (NumberFormatException e) {
      // Reported below, with the range.
    }
    throw new TypeConversionException(
        "expected a whole number from " + min + " to " + max + unit + ", found '" + text + "'");
  }

  /** A number of cases. */
  public static final class Cases implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      return within(text, 1, MOST_CASES);
    }
  }

  /** A number of threads, partitions or copies. */
  static final class Few implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      return (int) within(text, 1, 10_000);
    }
  }

  /** A memory limit, in MiB. */
  static final class Memory implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      return (int) within(text, 1, 1 << 20, " (MiB)");
    }
  }

  /** An output limit, in MiB. The pipeline carries no longer text. */
  static final class Output implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      return (int) within(text, 1, TextStore.MAX_BYTES >> 20, " (MiB)");
    }
  }

  /** A TCP port, or 0 for any free one. */
  public static final class Port implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      return (int) within(text, 0, 65_535);
    }
  }

  /** Seconds, which may have a fraction. */
  public static final class Seconds implements ITypeConverter<Duration> {
    @Override
    public Duration convert(String text) {
      if (!text.matches("[0-9]{1,8}(\\.[0-9]*)?|\\.[0-9]+")) {
        throw new TypeConversionException(
            "expected seconds, such as 2 or 0.5, found '" + text + "'");
      }
      return Duration.ofMillis(Math.round(Double.parseDouble(text) * 1000));
    }
  }
}
