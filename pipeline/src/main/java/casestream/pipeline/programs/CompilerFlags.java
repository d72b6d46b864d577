package casestream.pipeline.programs;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the user adds to a compiler's defaults. Only C and C++ files get the include folders.
 *
 * @param debug whether to build with the language's checks for undefined behaviour
 * @param language overrides the extension of a program under test
 */
public record CompilerFlags(
    List<String> words, List<Path> includes, boolean debug, Optional<String> language) {
  /** Flags that leave the language to the extension. */
  public CompilerFlags(List<String> words, List<Path> includes, boolean debug) {
    this(words, includes, debug, Optional.empty());
  }

  /**
   * For a generator, reference, checker or validator, which the flags under test must not change.
   */
  public CompilerFlags forJury() {
    return new CompilerFlags(List.of(), includes, false);
  }

  public CompilerFlags withWords(List<String> others) {
    return new CompilerFlags(others, includes, debug, language);
  }

  public CompilerFlags withDebug(boolean wanted) {
    return new CompilerFlags(words, includes, wanted, language);
  }

  public List<String> all() {
    return Stream.concat(words.stream(), includes.stream().map(dir -> "-I" + dir)).toList();
  }
}
