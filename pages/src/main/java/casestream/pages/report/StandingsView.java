package casestream.pages.report;

import casestream.avro.BuildOutcome;
import casestream.avro.ExpectationCheck;
import casestream.avro.VerdictCode;
import casestream.pages.html.Html;
import casestream.pipeline.standings.JudgedPackage;
import casestream.pipeline.standings.ScoreColumns;
import casestream.pipeline.standings.Standing;
import casestream.pipeline.standings.TestResult;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a report shows of a run on a package: the terminal's table, and each verdict on each test.
 *
 * @param lacksRoster whether an older release stored the run
 */
public record StandingsView(
    String summary,
    boolean lacksRoster,
    List<Program> programs,
    List<String> tests,
    Optional<ScoreColumns> scores,
    WorthView worth) {
  private static final int CELLS = 10_000;
  private static final int CHARS = 200;

  /** How many failing tests the card of a program lists. */
  private static final int LISTED = 50;

  /**
   * One program.
   *
   * @param id that of its card, if it has one
   * @param isInGrid false if it has no results, or the grid was full
   */
  public record Program(String id, Standing standing, boolean isInGrid) {
    public boolean hasCard() {
      return standing.entry().build() != BuildOutcome.BUILT
          || standing.firstFailure().isPresent()
          || !standing.assessment().reason().isEmpty();
    }

    /** Whether it is a submission that did not do as its package expects. */
    public boolean differs() {
      return standing.entry().expected().isPresent()
          && standing.check() == ExpectationCheck.DIFFERS;
    }

    /** The CSS class of its verdict. */
    public String verdictStyle() {
      if (standing.verdict().equals(VerdictCode.AC.name())) {
        return "right";
      }
      boolean failed =
          standing.entry().build() == BuildOutcome.COMPILE_ERROR
              || standing.firstFailure().isPresent()
              || standing.assessment().isJudgeError();
      return failed ? "wrong" : "";
    }

    /** The failures that its card lists, apart from the one that decides its verdict. */
    public List<TestResult> otherFailures() {
      TestResult deciding = standing.firstFailure().orElse(null);
      return failures().filter(result -> !result.equals(deciding)).limit(LISTED).toList();
    }

    public long unlistedFailures() {
      return Math.max(0, failures().count() - 1 - LISTED);
    }

    private Stream<TestResult> failures() {
      return standing.results().stream().filter(result -> result.verdict() != VerdictCode.AC);
    }

    /** The id of an item of {@link #otherFailures}. */
    public String idOf(int otherFailure) {
      return id + "-" + (otherFailure + 1);
    }

    /** Its cells, by the name of the test. */
    public Map<String, Cell> cells() {
      Map<String, Cell> cells = new HashMap<>();
      standing.results().forEach(result -> cells.put(result.test(), new Cell(result, id)));
      List<TestResult> listed = otherFailures();
      for (int i = 0; i < listed.size(); i++) {
        cells.put(listed.get(i).test(), new Cell(listed.get(i), idOf(i)));
      }
      return cells;
    }
  }

  /** One program on one test. If it failed, {@code target} is the id of what says why. */
  public record Cell(TestResult result, String target) {}

  static StandingsView of(JudgedPackage judged, boolean lacksRoster) {
    List<Program> programs = new ArrayList<>();
    long cells = 0;
    for (Standing standing : judged.all()) {
      cells += standing.results().size();
      boolean isInGrid = !standing.results().isEmpty() && cells <= CELLS;
      programs.add(new Program("program-" + (programs.size() + 1), standing, isInGrid));
    }
    List<String> tests =
        programs.stream()
            .filter(Program::isInGrid)
            .flatMap(program -> program.standing.results().stream())
            .map(TestResult::test)
            .distinct()
            .toList();
    return new StandingsView(
        judged.describe(), lacksRoster, programs, tests, judged.scores(), WorthView.of(judged));
  }

  /** The headings of the score and of each group's points; none unless the problem is scored. */
  public List<String> scoreHeadings() {
    return scores.map(columns -> columns.headings("Score")).orElse(List.of());
  }

  /** A cell for each of those headings. */
  public List<String> scoreCells(Program program) {
    return scores.map(columns -> columns.cells(program.standing)).orElse(List.of());
  }

  /** How many programs have results that the grid leaves out. */
  public long leftOutOfGrid() {
    return programs.stream()
        .filter(program -> !program.isInGrid && !program.standing.results().isEmpty())
        .count();
  }

  /** A name or a reason, cut to fit a table. */
  public static String clip(String text) {
    return Html.clip(text, CHARS);
  }
}
