package casestream.packages.folder;

import casestream.packages.files.FolderTree;
import casestream.packages.model.PackageException;
import casestream.packages.model.Sample;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Pairs the tests that are not named {@code .in}: {@code 01} with {@code 01.a}, and {@code
 * input1.txt} with {@code output1.txt}, which may also lie in the folders input/ and output/.
 *
 * @param samples the inputs, with their answers if they have any
 * @param strayAnswers the answers that have no input
 */
record NumberedTests(List<Sample> samples, List<Path> strayAnswers) {

  private static final Pattern INPUT = Pattern.compile("(.*/)?(\\d+|input[-_.]?\\d+\\.txt)");
  private static final Pattern ANSWER = Pattern.compile("(.*/)?(\\d+\\.a|output[-_.]?\\d+\\.txt)");

  static NumberedTests among(Path root, List<Path> files) throws PackageException {
    Map<String, Path> inputs = matching(INPUT, root, files);
    Map<String, Path> answers = matching(ANSWER, root, files);
    List<Sample> samples = new ArrayList<>();
    inputs.forEach(
        (key, input) -> {
          Path answer = answers.remove(answerOf(key));
          if (answer == null) {
            answer = answers.remove(answerOf(key).replaceFirst("(^|/)input/(?!.*/)", "$1output/"));
          }
          String name = root.relativize(input).toString().replaceFirst("(?i)\\.txt$", "");
          samples.add(new Sample(name, input, Optional.ofNullable(answer)));
        });
    return new NumberedTests(samples, List.copyOf(answers.values()));
  }

  private static String answerOf(String input) {
    return input.endsWith(".txt") ? input.replaceFirst("input(?!.*/)", "output") : input + ".a";
  }

  /** By relative path in lower case. */
  private static Map<String, Path> matching(Pattern names, Path root, List<Path> files)
      throws PackageException {
    Map<String, Path> found = new TreeMap<>();
    for (Path file : files) {
      String key = root.relativize(file).toString().toLowerCase(Locale.ROOT);
      if (names.matcher(key).matches() && Files.isRegularFile(file)) {
        Path other = found.put(key, file);
        if (other != null) {
          throw FolderTree.ambiguous(other, file);
        }
      }
    }
    return found;
  }
}
