package casestream.cli.programs;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What the user adds to a compiler's defaults. Only C and C++ files get the include folders. */
public record Flags(List<String> words, List<Path> includes) {

  /**
   * For a generator, reference, checker or validator, which the flags under test must not change.
   */
  public Flags forJury() {
    return new Flags(List.of(), includes);
  }

  List<String> of(String program) {
    boolean usesHeaders = program.matches(".*\\.(c|C|cc|cpp|cxx|c\\+\\+)");
    return Stream.concat(
            words.stream(), includes.stream().filter(dir -> usesHeaders).map(dir -> "-I" + dir))
        .toList();
  }
}
