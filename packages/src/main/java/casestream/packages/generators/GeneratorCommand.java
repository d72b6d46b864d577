package casestream.packages.generators;

import java.nio.file.Path;
import java.util.List;

/**
 * The line that makes a test's input.
 *
 * @param name the generator, as the line names it
 * @param files its file or folder; or, if {@code generators:} defines it, its files with the main
 *     one first
 * @param args {@code {seed}} in one of them stands for the seed
 * @param attempts how often it is tried, each time with the next seed
 */
public record GeneratorCommand(
    String name, List<Path> files, List<String> args, long seed, int attempts) {
  static final String SEED = "{seed}";

  /** Whether other seeds give other inputs. */
  public boolean isSeeded() {
    return args.stream().anyMatch(arg -> arg.contains(SEED));
  }

  /** As a shell would take it, near enough for a message. */
  public String describe() {
    return (name + " " + String.join(" ", args)).replace(SEED, Long.toString(seed)).strip();
  }
}
