package casestream.packages.model;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/**
 * A program that exits with 42 if its stdin is a legal input.
 *
 * @param name the file's or directory's name
 * @param path the file or directory
 * @param args its arguments for each of the package's tests
 */
public record InputValidator(String name, Path path, Function<TestCase, List<String>> args) {
  /** Its arguments for one of the package's tests. */
  public List<String> argsFor(TestCase test) {
    return args.apply(test);
  }
}
