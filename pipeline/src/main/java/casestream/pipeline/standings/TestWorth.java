package casestream.pipeline.standings;

import casestream.avro.VerdictCode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * What one test is worth: which wrong programs it catches. A program that the package expects to
 * pass is not among those, nor is one whose results are not all there.
 *
 * @param onlyCatches those of them that pass every other test
 */
public record TestWorth(String test, List<String> catches, List<String> onlyCatches) {
  /** That of each test, in the order of judging. */
  public static List<TestWorth> of(JudgedPackage judged) {
    Map<String, TestWorth> byTest = new LinkedHashMap<>();
    for (Standing standing : judged.standings()) {
      standing
          .results()
          .forEach(
              result ->
                  byTest.computeIfAbsent(
                      result.test(),
                      test -> new TestWorth(test, new ArrayList<>(), new ArrayList<>())));
      List<String> failed =
          isWrong(standing)
              ? standing.results().stream()
                  .filter(result -> result.verdict() != VerdictCode.AC)
                  .map(TestResult::test)
                  .toList()
              : List.of();
      for (String test : failed) {
        TestWorth worth = Objects.requireNonNull(byTest.get(test));
        worth.catches.add(standing.entry().name());
        if (failed.size() == 1) {
          worth.onlyCatches.add(standing.entry().name());
        }
      }
    }
    return List.copyOf(byTest.values());
  }

  /** A fault of the jury says nothing of the program. */
  private static boolean isWrong(Standing standing) {
    boolean isAcceptedSubmission =
        standing.entry().expected().isPresent() && standing.entry().mustPass();
    return !isAcceptedSubmission
        && standing.results().size() == standing.tests()
        && !standing.verdict().equals(VerdictCode.JE.name());
  }
}
