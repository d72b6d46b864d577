package casestream.packages.model;

import java.nio.file.Path;
import java.util.Optional;

/**
 * One input with its answer.
 *
 * @param name its path under the test data, without extension, as in {@code secret/g1/03}
 * @param files a folder whose content is put beside the program and the input validators
 */
public record TestCase(String name, Path input, Path answer, TestArgs args, Optional<Path> files) {

  /** A test with no arguments and no files. */
  public TestCase(String name, Path input, Path answer) {
    this(name, input, answer, TestArgs.NONE, Optional.empty());
  }

  /** The folder part of its name. */
  public String group() {
    return name.substring(0, Math.max(0, name.lastIndexOf('/')));
  }

  /** The same test, with its texts in other files. */
  public TestCase movedTo(Path otherInput, Path otherAnswer) {
    return new TestCase(name, otherInput, otherAnswer, args, files);
  }
}
