package casestream.cli;

import casestream.stream.worker.Assignment;
import casestream.stream.worker.Pools;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The named pool that a command publishes to, or joins. */
final class PoolOption {
  @Option(
      names = "--pool",
      paramLabel = "NAME",
      converter = Name.class,
      description = "The pool of workers [default].")
  String name = Assignment.DEFAULT_POOL;

  static final class Name implements ITypeConverter<String> {
    @Override
    public String convert(String text) {
      if (!Pools.isNamed(text)) {
        throw new TypeConversionException(
            "expected up to 64 letters, digits, dots, dashes and underscores, found '"
                + text
                + "'");
      }
      return text;
    }
  }
}
