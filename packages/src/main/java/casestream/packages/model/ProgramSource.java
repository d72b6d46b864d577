package casestream.packages.model;

import java.nio.file.Path;
import java.util.Optional;

/**
 * A program in a package.
 *
 * @param path a file, or a folder of files
 * @param language a code of the ICPC format, which overrides the extension
 * @param entryPoint its main file or class, if that is not the language's usual one
 */
public record ProgramSource(Path path, Optional<String> language, Optional<String> entryPoint) {

  /** A program of which the package says nothing more. */
  public static ProgramSource at(Path path) {
    return new ProgramSource(path, Optional.empty(), Optional.empty());
  }

  /** The name of its file or folder. */
  public String name() {
    return String.valueOf(path.getFileName());
  }
}
