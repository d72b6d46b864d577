package casestream.cli.programs;

import casestream.avro.Convention;
import casestream.avro.ProgramRef;
import casestream.avro.TaskKind;
import casestream.avro.TextCase;
import casestream.cli.console.Quantities;
import casestream.cli.console.Terminal;
import casestream.cli.publish.Cargo;
import casestream.cli.publish.Feed;
import casestream.cli.publish.Lane;
import casestream.cli.publish.Publication;
import casestream.judge.Program;
import casestream.judge.ResourceLimits;
import casestream.judge.packages.ProblemPackage;
import casestream.judge.packages.TestCase;
import casestream.stream.topics.Texts;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Publishes every test of a package for every program. Where the time limit follows from the
 * accepted submissions, those go first, and the others wait for their times.
 */
public final class PackageFeed implements Feed {
  private static final Duration WHILE_TIMING = Duration.ofSeconds(60);

  /** Longer tests become blobs, which are stored once however many programs there are. */
  private static final int INLINE_BYTES = 4 << 10;

  private final ProblemPackage contents;
  private final List<Entrant> entrants;
  private final Comparison comparison;
  private final LimitChoice choice;
  private final VerdictGrid grid;
  private final List<TextCase> stored = new ArrayList<>();
  private volatile ResourceLimits limits;

  /** How outputs are compared: {@code args} follow each test's own. */
  public record Comparison(Optional<Program> checker, Convention convention, List<String> args) {}

  /** {@code grid} must be the run's handler. */
  public PackageFeed(
      ProblemPackage contents,
      List<Entrant> entrants,
      Comparison comparison,
      LimitChoice choice,
      VerdictGrid grid) {
    this.contents = contents;
    this.entrants = entrants.stream().filter(entrant -> entrant.program().isPresent()).toList();
    this.comparison = comparison;
    this.choice = choice;
    this.grid = grid;
    limits = limitsWith(contents.time().stated().orElse(LimitChoice.DEFAULTS.time()));
  }

  /** Whether accepted submissions must be run in order to know the time limit. */
  public static boolean derivesTime(ProblemPackage contents, LimitChoice choice) {
    return contents.icpc() && choice.time() == null && contents.time().stated().isEmpty();
  }

  /** Those that applied, once the run is published. */
  public ResourceLimits limits() {
    return limits;
  }

  private ResourceLimits limitsWith(Duration time) {
    return choice.over(
        new ResourceLimits(
            time,
            contents.memoryMib().orElse(LimitChoice.DEFAULTS.memoryMib()),
            (int)
                Math.min(
                    Texts.MAX_BYTES >> 20,
                    contents.outputMib().orElse(LimitChoice.DEFAULTS.outputMib()))));
  }

  @Override
  public void publish(Publication run) throws IOException {
    Texts texts = run.connection().texts();
    for (TestCase test : contents.tests()) {
      run.checkpoint();
      stored.add(
          new TextCase(
              texts.put(run.run(), test.input(), INLINE_BYTES),
              texts.put(run.run(), test.answer(), INLINE_BYTES)));
    }
    ProgramRef checker = Workbench.store(run, comparison.checker);
    Tasks.Jury jury =
        new Tasks.Jury(null, null, checker, null, comparison.convention, comparison.args);
    Lane<TextCase> lane = new Lane<>(run.run(), run::send, Cargo.ofTexts());
    List<Entrant> models =
        derivesTime(contents, choice)
            ? entrants.stream().filter(Entrant::isModel).toList()
            : List.of();
    for (Entrant model : models) {
      enter(run, lane, model, jury, limitsWith(WHILE_TIMING));
    }
    if (!models.isEmpty()) {
      lane.flush();
      limits = limitsWith(deriveTime(run, models));
    }
    for (Entrant entrant : entrants) {
      if (!models.contains(entrant)) {
        enter(run, lane, entrant, jury, limits);
      }
    }
    lane.close(1);
  }

  private void enter(
      Publication run, Lane<TextCase> lane, Entrant entrant, Tasks.Jury jury, ResourceLimits under)
      throws IOException {
    ProgramRef program = Workbench.store(run, entrant.name(), entrant.program().orElseThrow());
    for (int i = 0; i < stored.size(); i++) {
      TestCase test = contents.tests().get(i);
      lane.assign(
          Tasks.of(TaskKind.JUDGE, program, jury.preceding(test.compareArgs()), under, true),
          Tasks.sharing(stored.size()));
      lane.beginFile(test.name());
      lane.add(stored.get(i));
      lane.endFile(null);
    }
  }

  private Duration deriveTime(Publication run, List<Entrant> models) {
    while (grid.cases() < run.cases()) {
      run.checkpoint();
      run.connection().terminal().pause(10);
    }
    Terminal terminal = run.connection().terminal();
    long slowest = -1;
    for (Entrant model : models) {
      Standing standing = new Standing(model, grid.row(model.name()));
      Optional<VerdictGrid.Cell> failure = standing.firstFailure();
      if (failure.isPresent()) {
        terminal.say(
            "warning: %s does not count toward the time limit: it gets %s on %s"
                .formatted(model.path(), failure.get().verdict(), failure.get().test()));
      } else {
        slowest = Math.max(slowest, standing.slowestMicros());
      }
    }
    if (slowest < 0) {
      terminal.say("warning: no accepted submission passes, so the default time limit applies");
      return LimitChoice.DEFAULTS.time();
    }
    Duration time = contents.time().derive(Duration.ofNanos(slowest * 1000));
    terminal.say(
        "time limit %s, from the slowest accepted submission's %s"
            .formatted(Quantities.time(time.toMillis() * 1000), Quantities.time(slowest)));
    return time;
  }
}
