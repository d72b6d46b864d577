package casestream.pages.report;

import casestream.pipeline.standings.JudgedPackage;
import casestream.pipeline.standings.TestWorth;
import java.util.List;
import java.util.Optional;

/**
 * What a report says each test is worth.
 *
 * @param sole the tests without which a wrong program would pass
 * @param shared how many tests catch only programs that others catch too
 * @param idle how many tests catch no program
 * @param unreachedBounds empty if the package has no spec
 */
public record WorthView(
    List<TestWorth> sole, long shared, long idle, Optional<List<String>> unreachedBounds) {
  private static final int LISTED = 200;

  static WorthView of(JudgedPackage judged) {
    List<TestWorth> all = TestWorth.of(judged);
    List<TestWorth> sole = all.stream().filter(worth -> !worth.onlyCatches().isEmpty()).toList();
    long idle = all.stream().filter(worth -> worth.catches().isEmpty()).count();
    return new WorthView(
        sole.stream().limit(LISTED).toList(),
        all.size() - sole.size() - idle,
        idle,
        judged.unreachedBounds().map(bounds -> bounds.stream().limit(LISTED).toList()));
  }

  /** Whether any test catches a program. */
  public boolean catchesAny() {
    return !sole.isEmpty() || shared > 0;
  }
}
