package casestream.judge;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a program is made of. Bundles store these names, so none may change. */
enum Kind {
  C("c"),
  CPP("cpp cc cxx c++ C"),
  JAVA("java"),
  PYTHON("py py3"),
  RUST("rs"),
  /** A folder with a {@code build} or a {@code run} script. */
  SCRIPTS(""),
  EXECUTABLE(""),
  COMMAND("");

  static final String SUPPORTED = "C, C++, Java, Python and Rust";

  private final String extensions;

  Kind(String extensions) {
    this.extensions = extensions;
  }

  /** The language of a source file. */
  static Optional<Kind> ofSource(String fileName) {
    int dot = fileName.lastIndexOf('.');
    String extension = dot < 0 ? "" : fileName.substring(dot + 1);
    return Stream.of(values())
        .filter(kind -> !extension.isEmpty())
        .filter(kind -> List.of(kind.extensions.split(" ")).contains(extension))
        .findFirst();
  }

  boolean takesHeaders() {
    return this == C || this == CPP;
  }

  /** Those of the flags that its compiler, if it has one, should get. */
  List<String> flagsAmong(List<String> flags) {
    if (this == JAVA || this == RUST) {
      return Dependencies.withoutFolders(flags);
    }
    return takesHeaders() ? flags : List.of();
  }
}
