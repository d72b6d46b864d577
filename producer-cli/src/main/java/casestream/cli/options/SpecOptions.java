package casestream.cli.options;

import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.programs.SpecChoice;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The spec that describes a problem's input. */
public final class SpecOptions {
  @Option(
      names = "--spec",
      paramLabel = "FILE",
      description = "A few lines that describe the input.")
  private @Nullable Path file;

  @Option(
      names = "--where",
      paramLabel = "CONSTRAINT",
      description = "Add a constraint to the spec, such as 'N <= 8'.")
  private List<String> where = new ArrayList<>();

  @Nullable Path file() {
    return file;
  }

  List<String> where() {
    return where;
  }

  /** The spec, for a command that has no reference; empty if none was named. */
  public Optional<SpecChoice> choice() {
    if (file == null && !where.isEmpty()) {
      throw new BadInputException("--where goes with --spec");
    }
    return Optional.ofNullable(file).map(path -> new SpecChoice(path, where, List.of(), null));
  }

  /** The same, but for a package: if no spec was named, it is the package's own. */
  public Optional<SpecChoice> choiceFor(Path folder) {
    Optional<SpecChoice> own = SpecChoice.ofPackage(folder).filter(any -> file == null);
    return own.map(found -> new SpecChoice(found.file(), where, List.of(), null)).or(this::choice);
  }
}
