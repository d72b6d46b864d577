package casestream.pipeline.programs;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What the user adds to a compiler's defaults. Only C and C++ files get the include folders. */
public record CompilerFlags(List<String> words, List<Path> includes) {

  /**
   * For a generator, reference, checker or validator, which the flags under test must not change.
   */
  public CompilerFlags forJury() {
    return new CompilerFlags(List.of(), includes);
  }

  public List<String> all() {
    return Stream.concat(words.stream(), includes.stream().map(dir -> "-I" + dir)).toList();
  }
}
