package casestream.pipeline.judging;

import casestream.packages.model.Glob;
import casestream.packages.model.PackageException;
import casestream.packages.model.ProblemPackage;
import casestream.packages.model.Submission;
import casestream.packages.model.TestCase;
import casestream.pipeline.messages.BadInputException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The tests and the submissions that the user wants judged. A pattern has stars and braces, and may
 * match any consecutive parts of a name: {@code g1} selects {@code secret/g1/03}.
 *
 * @param tests patterns; none for every test
 * @param submissions likewise
 */
public record Selection(List<String> tests, List<String> submissions) {

  boolean isAll() {
    return tests.isEmpty() && submissions.isEmpty();
  }

  /** The patterns that match in one package of a contest; empty if they select nothing there. */
  Optional<Selection> within(ProblemPackage contents) {
    List<String> ofTests =
        matching(tests, contents.tests().stream().map(TestCase::name).toList(), "--tests");
    List<String> ofSubmissions =
        matching(
            submissions,
            contents.submissions().stream().map(Submission::name).toList(),
            "--submissions");
    return Optional.of(new Selection(ofTests, ofSubmissions))
        .filter(
            any ->
                ofTests.isEmpty() == tests.isEmpty()
                    && ofSubmissions.isEmpty() == submissions.isEmpty());
  }

  /** Refuses a pattern that matches in none of a contest's packages. */
  void requireMatchesIn(List<ProblemPackage> packages) {
    tests(packages.stream().flatMap(one -> one.tests().stream()).toList());
    submissions(packages.stream().flatMap(one -> one.submissions().stream()).toList());
  }

  private static List<String> matching(List<String> patterns, List<String> names, String option) {
    return patterns.stream()
        .filter(pattern -> names.stream().anyMatch(matcher(pattern, option)))
        .toList();
  }

  List<TestCase> tests(List<TestCase> all) {
    return select(all, TestCase::name, tests, "--tests");
  }

  List<Submission> submissions(List<Submission> all) {
    return select(all, Submission::name, submissions, "--submissions");
  }

  private static <T> List<T> select(
      List<T> all, Function<T, String> nameOf, List<String> patterns, String option) {
    Set<String> selected = new HashSet<>();
    for (String pattern : patterns) {

      List<String> found = all.stream().map(nameOf).filter(matcher(pattern, option)).toList();
      if (found.isEmpty()) {
        throw new BadInputException(
            "%s %s matches nothing%s"
                .formatted(
                    option,
                    pattern,
                    all.isEmpty() ? "" : "; one name is " + nameOf.apply(all.get(0))));
      }
      selected.addAll(found);
    }
    return all.stream()
        .filter(one -> patterns.isEmpty() || selected.contains(nameOf.apply(one)))
        .toList();
  }

  private static Predicate<String> matcher(String pattern, String option) {
    try {
      Glob glob = Glob.parse(pattern, Path.of(option));
      return name -> matches(glob, name);
    } catch (PackageException e) {
      throw new BadInputException(String.valueOf(e.getMessage()));
    }
  }

  private static boolean matches(Glob glob, String name) {
    int slash = name.indexOf('/');
    return glob.matches(name) || (slash >= 0 && matches(glob, name.substring(slash + 1)));
  }
}
