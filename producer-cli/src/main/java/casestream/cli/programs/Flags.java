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

  List<String> all() {
    return Stream.concat(words.stream(), includes.stream().map(dir -> "-I" + dir)).toList();
  }
}
