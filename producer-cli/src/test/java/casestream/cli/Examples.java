package casestream.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The example programs, and copies of them with a bug planted. */
final class Examples {
  static final Path OWN = CliProcess.ROOT.resolve("examples/own-problem");
  static final Path PLANTED = CliProcess.ROOT.resolve("producer-cli/src/test/resources/planted");

  private Examples() {}

  static Path program(String problem, String file) {
    return CliProcess.ROOT.resolve("examples/programs").resolve(problem).resolve(file);
  }

  /** A patch is a comment, then pairs of lines: {@code - old text} and {@code + new text}. */
  static Path planted(String problem, String bug, Path folder) throws IOException {
    String source = Files.readString(program(problem, "right.cpp"));
    List<String> lines = Files.readAllLines(PLANTED.resolve(problem).resolve(bug + ".patch"));
    for (int i = 1; i < lines.size(); i += 2) {
      String old = lines.get(i).substring(2);
      assertThat(source).containsOnlyOnce(old);
      source = source.replace(old, lines.get(i + 1).substring(1));
    }
    return InProcess.write(folder.resolve(bug + ".cpp"), source);
  }

  static Path script(Path file, String body) throws IOException {
    assertThat(InProcess.write(file, "#!/bin/sh\n" + body + "\n").toFile().setExecutable(true))
        .isTrue();
    return file;
  }
}
