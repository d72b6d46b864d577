package casestream.pipeline.programs;

import casestream.judge.run.Role;
import casestream.pipeline.messages.BadInputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a problem's spec and jury in the folder of the program under test, by their names. */
public final class FilesBeside {
  private static final String SPEC = "input.spec";

  private static final Map<Role, List<String>> STEMS =
      Map.of(
          Role.GENERATOR,
          List.of("gen", "generator"),
          Role.REFERENCE,
          List.of("brute", "reference"),
          Role.CHECKER,
          List.of("checker"),
          Role.VALIDATOR,
          List.of("validator"),
          Role.INTERACTOR,
          List.of("interactor"));

  /** What compilers, editors and earlier runs leave beside a source. */
  private static final Pattern BY_PRODUCT =
      Pattern.compile(
          ".*(~|\\.(o|obj|exe|out|class|pyc|dsym|pdb|d|h|hpp|txt|in|ans|md|log|bak|orig|swp|tmp))");

  private final Path program;
  private final List<Path> files;

  private FilesBeside(Path program, List<Path> files) {
    this.program = program;
    this.files = files;
  }

  /** The folder of a program that is a file, and the current one for a command. */
  public static FilesBeside of(String program) throws IOException {
    Path named = new File(program).isFile() ? Path.of(program) : Path.of("");
    Path folder = Objects.requireNonNullElse(named.getParent(), Path.of(""));
    try (Stream<Path> entries = Files.list(folder)) {
      return new FilesBeside(named, entries.filter(Files::isRegularFile).sorted().toList());
    }
  }

  public Optional<Path> spec() {
    return only("the spec", name -> name.equals(SPEC));
  }

  /** The one file for a role of the jury. Refuses two. */
  public Optional<Path> inRole(Role role) {
    List<String> stems = STEMS.getOrDefault(role, List.of());
    return only("the " + role.word(), name -> stems.stream().anyMatch(stem -> isNamed(name, stem)));
  }

  private static boolean isNamed(String name, String stem) {
    return name.startsWith(stem + ".") && !BY_PRODUCT.matcher(name).matches();
  }

  private Optional<Path> only(String role, Predicate<String> wanted) {
    List<Path> found =
        files.stream()
            .filter(file -> !file.equals(program))
            .filter(
                file -> wanted.test(String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT)))
            .toList();
    if (found.size() > 1) {
      throw new BadInputException(
          "both %s and %s could be %s; name one with its option, or move the other away"
              .formatted(found.get(0), found.get(1), role));
    }
    return found.stream().findFirst();
  }
}
