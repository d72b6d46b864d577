package casestream.packages.files;

import casestream.packages.model.MissingTestsException;
import casestream.packages.model.PackageException;
import casestream.packages.model.Sample;
import casestream.packages.model.TestCase;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Pairs inputs with their answers and settings, whatever the letter case of their names. */
public final class TestFiles {
  /** Part by part, so that a group stays together, and {@code 1} comes before {@code 1-big}. */
  private static final Comparator<String> BY_PARTS =
      Comparator.comparing(name -> name.split("/"), Arrays::compare);

  /** By name, part by part. */
  public static final Comparator<TestCase> JUDGING_ORDER =
      Comparator.comparing(TestCase::name, BY_PARTS);

  /** The same, with numbers in numeric order. */
  public static final Comparator<TestCase> NUMERIC_ORDER =
      Comparator.comparing(test -> withNumbersPadded(test.name()), BY_PARTS);

  /** Samples, with numbers in numeric order. */
  public static final Comparator<Sample> SAMPLE_ORDER =
      Comparator.comparing(sample -> withNumbersPadded(sample.name()), BY_PARTS);

  private static final Pattern NUMBER = Pattern.compile("\\d+");

  private final Path root;
  private final List<Path> files;
  private final Map<Place, List<Path>> byPlace;

  /** A folder, and a name in it in lower case. */
  private record Place(Path folder, String name) {
    static Place of(Path file) {
      return new Place(file.resolveSibling(""), FileNames.lowerCaseName(file));
    }

    static Place beside(Path file, String extension) {
      return new Place(file.resolveSibling(""), stem(file).toLowerCase(Locale.ROOT) + extension);
    }
  }

  /** The names of the tests among these files start from {@code root}. */
  public TestFiles(Path root, List<Path> files) {
    this.root = root;
    this.files = List.copyOf(files);
    this.byPlace = files.stream().collect(Collectors.groupingBy(Place::of));
  }

  /**
   * The tests in judging order, with no flags yet.
   *
   * @param answerExtensions the preferred one first
   */
  public List<TestCase> pair(List<String> answerExtensions) throws PackageException {
    List<TestCase> tests = new ArrayList<>();
    for (Path input : TestInputs.among(files)) {
      tests.add(testOf(input, answerExtensions));
    }
    List<Path> unpaired = unused(answersOf(tests), ".ans");
    if (!unpaired.isEmpty()) {
      throw new PackageException(unpaired.get(0), "an answer with no .in file beside it");
    }
    if (tests.isEmpty()) {
      throw new MissingTestsException(
          root,
          "no tests: expected .in files, each with its " + String.join(" or ", answerExtensions));
    }
    tests.sort(JUDGING_ORDER);
    return List.copyOf(tests);
  }

  /** The same for samples, of which there may be none, and which need no answer. */
  public List<Sample> samples(List<String> answerExtensions) throws PackageException {
    List<Sample> samples = new ArrayList<>();
    for (Path input : TestInputs.among(files)) {
      samples.add(sampleOf(input, answerExtensions));
    }
    samples.sort(SAMPLE_ORDER);
    return List.copyOf(samples);
  }

  /** So that {@code sample-2} sorts before {@code sample-10}. */
  private static String withNumbersPadded(String name) {
    return NUMBER
        .matcher(name)
        .replaceAll(
            digits -> "0".repeat(Math.max(0, 10 - digits.group().length())) + digits.group());
  }

  public static Set<Path> answersOf(List<TestCase> tests) {
    return tests.stream().map(TestCase::answer).collect(Collectors.toSet());
  }

  /** The files with this extension that are not among these answers. */
  public List<Path> unused(Set<Path> answers, String extension) {
    return files.stream()
        .filter(file -> FileNames.hasExtension(file, extension) && !answers.contains(file))
        .toList();
  }

  /** Whether there is an input whose name differs from this file's only in its extension. */
  public boolean hasInput(Path file) {
    return !withSameStem(file, ".in").isEmpty();
  }

  /**
   * The file of an input's test that has another extension. {@code A.in} takes {@code a.ans} only
   * if there is neither an {@code A.ans} nor an {@code a.in}.
   */
  public Optional<Path> companion(Path input, String extension) throws PackageException {
    List<Path> found = withSameStem(input, extension);
    if (found.isEmpty() && inAnyCase(input, ".in").size() == 1) {
      found = inAnyCase(input, extension);
    }
    return found.isEmpty() ? Optional.empty() : Optional.of(FolderTree.onlyOne(found));
  }

  private List<Path> inAnyCase(Path file, String extension) {
    return byPlace.getOrDefault(Place.beside(file, extension), List.of());
  }

  private List<Path> withSameStem(Path file, String extension) {
    return inAnyCase(file, extension).stream()
        .filter(other -> stem(other).equals(stem(file)))
        .toList();
  }

  private static String stem(Path file) {
    return FileNames.withoutExtension(FileNames.name(file));
  }

  private Sample sampleOf(Path input, List<String> answerExtensions) throws PackageException {
    requireRegular(input);
    String name = FileNames.withoutExtension(root.relativize(input).toString());
    for (String extension : answerExtensions) {
      Optional<Path> answer = companion(input, extension);
      if (answer.isPresent()) {
        requireRegular(answer.get());
        return new Sample(name, input, answer);
      }
    }
    return new Sample(name, input, Optional.empty());
  }

  private TestCase testOf(Path input, List<String> answerExtensions) throws PackageException {
    Sample sample = sampleOf(input, answerExtensions);
    if (sample.answer().isPresent()) {
      return new TestCase(sample.name(), input, sample.answer().get());
    }
    String hint =
        withSameStem(input, ".out").isEmpty() ? "" : "; in a package, rename its .out to .ans";
    throw new MissingTestsException(
        input,
        "an input with no " + String.join(" or ", answerExtensions) + " file beside it" + hint);
  }

  private static void requireRegular(Path file) throws PackageException {
    if (!Files.isRegularFile(file)) {
      throw new PackageException(file, "not a regular file");
    }
  }
}
