package casestream.cli.options;

import casestream.stream.worker.BatchFilter;
import casestream.stream.worker.Pools;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The named pool that a command publishes to, or joins. */
public final class PoolOption {
  @Option(
      names = "--pool",
      paramLabel = "NAME",
      converter = Name.class,
      description = "The pool of workers [default].")
  private String name = BatchFilter.DEFAULT_POOL;

  public String name() {
    return name;
  }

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
