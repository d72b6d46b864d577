package casestream.packages.files;

import casestream.packages.model.PackageException;
import casestream.packages.model.TestCase;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Pairs inputs with their answers. */
public final class TestFiles {
  /** Part by part, so that a group stays together, and {@code 1} comes before {@code 1-big}. */
  private static final Comparator<TestCase> JUDGING_ORDER =
      Comparator.comparing(test -> test.name().split("/"), Arrays::compare);

  private TestFiles() {}

  /**
   * The tests among these files in judging order, with no flags yet.
   *
   * @param root the folder that names start from
   * @param answerExtensions the preferred one first
   */
  public static List<TestCase> pair(Path root, List<Path> files, List<String> answerExtensions)
      throws PackageException {
    List<TestCase> tests = new ArrayList<>();
    for (Path file : files) {
      String name = FolderLister.name(file);
      if (name.endsWith(".in")) {
        tests.add(testOf(root, file, answerExtensions));
      } else if (name.endsWith(".ans") && !Files.exists(sibling(file, ".in"))) {
        throw new PackageException(file, "an answer with no .in file beside it");
      }
    }
    if (tests.isEmpty()) {
      throw new PackageException(
          root,
          "no tests: expected .in files, each with its " + String.join(" or ", answerExtensions));
    }
    tests.sort(JUDGING_ORDER);
    return List.copyOf(tests);
  }

  /** The file of the same test with another extension. */
  public static Path sibling(Path file, String extension) {
    return file.resolveSibling(FolderLister.withoutExtension(FolderLister.name(file)) + extension);
  }

  private static TestCase testOf(Path root, Path input, List<String> answerExtensions)
      throws PackageException {
    if (!Files.isRegularFile(input)) {
      throw new PackageException(input, "not a file, or a link to one that is missing");
    }
    String name = FolderLister.withoutExtension(root.relativize(input).toString());
    for (String extension : answerExtensions) {
      if (Files.isRegularFile(sibling(input, extension))) {
        return new TestCase(name, input, sibling(input, extension), List.of());
      }
    }
    String hint =
        Files.exists(sibling(input, ".out")) ? "; in a package, rename its .out to .ans" : "";
    throw new PackageException(
        input,
        "an input with no " + String.join(" or ", answerExtensions) + " file beside it" + hint);
  }
}
