package casestream.pipeline.judging;

import casestream.avro.ProgramRef;
import casestream.avro.TaskKind;
import casestream.avro.Text;
import casestream.avro.TextCase;
import casestream.judge.program.Program;
import casestream.judge.run.Role;
import casestream.packages.model.ProblemPackage;
import casestream.packages.model.TestCase;
import casestream.pipeline.encoding.ByteOrderMarks;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.Quantities;
import casestream.pipeline.programs.LimitOverrides;
import casestream.pipeline.publish.BatchCutter;
import casestream.pipeline.publish.BatchSizes;
import casestream.pipeline.publish.CaseCodec;
import casestream.pipeline.publish.Feed;
import casestream.pipeline.publish.Publication;
import casestream.pipeline.standings.Standing;
import casestream.pipeline.standings.VerdictGrid;
import casestream.problems.text.InputSource;
import casestream.problems.text.SavedText;
import casestream.sandbox.ResourceLimits;
import casestream.stream.tasks.OutputComparison;
import casestream.stream.tasks.TaskOptions;
import casestream.stream.tasks.Tasks;
import casestream.stream.topics.TextStore;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Publishes every test of a package for every program. Where the time limit follows from the
 * accepted submissions, those go first, and the others wait for their times.
 */
final class PackageFeed implements Feed {
  private static final Duration WHILE_TIMING = Duration.ofSeconds(60);

  /** Longer tests become blobs, which are stored once however many programs there are. */
  private static final int INLINE_BYTES = 4 << 10;

  private final ProblemPackage contents;
  private final List<Candidate> candidates;
  private final Checking checking;
  private final LimitOverrides overrides;
  private final TaskOptions options;
  private final VerdictGrid grid;
  private final Listener listener;
  private final List<TextCase> stored = new ArrayList<>();
  private volatile ResourceLimits limits;

  /** How outputs are checked. The comparison's arguments follow each test's own. */
  record Checking(Optional<Program> checker, OutputComparison comparison) {}

  /** {@code grid} must be the run's handler. */
  PackageFeed(
      ProblemPackage contents,
      List<Candidate> candidates,
      Checking checking,
      JudgeRequest request,
      VerdictGrid grid,
      Listener listener) {
    this.listener = listener;
    this.contents = contents;
    this.candidates =
        candidates.stream().filter(candidate -> candidate.program().isPresent()).toList();
    this.checking = checking;
    overrides = request.limits();
    options = request.options();
    this.grid = grid;
    limits = limitsWith(contents.time().stated().orElse(LimitOverrides.DEFAULTS.time()));
  }

  /** Whether accepted submissions must be run in order to know the time limit. */
  static boolean derivesTime(ProblemPackage contents, LimitOverrides overrides) {
    return contents.icpc() && overrides.time() == null && contents.time().stated().isEmpty();
  }

  /** Those that applied, once the run is published. */
  ResourceLimits limits() {
    return limits;
  }

  private ResourceLimits limitsWith(Duration time) {
    return overrides.over(
        new ResourceLimits(
            time,
            contents.memoryMib().orElse(LimitOverrides.DEFAULTS.memoryMib()),
            (int)
                Math.min(
                    TextStore.MAX_BYTES >> 20,
                    contents.outputMib().orElse(LimitOverrides.DEFAULTS.outputMib()))));
  }

  @Override
  public void publish(Publication run) throws IOException {
    for (TestCase test : contents.tests()) {
      run.check();
      stored.add(new TextCase(store(run, test.input()), store(run, test.answer())));
    }
    Map<Role, ProgramRef> jury =
        run.store(checking.checker.map(checker -> Map.of(Role.CHECKER, checker)).orElse(Map.of()));
    BatchCutter<TextCase> cutter = new BatchCutter<>(run.run(), run::send, CaseCodec.ofTexts());
    List<Candidate> accepted =
        derivesTime(contents, overrides)
            ? candidates.stream().filter(Candidate::maySetTheTimeLimit).toList()
            : List.of();
    for (Candidate timed : accepted) {
      publishTests(run, cutter, timed, jury, limitsWith(WHILE_TIMING));
    }
    if (!accepted.isEmpty()) {
      cutter.flush();
      limits = limitsWith(deriveTime(run, accepted));
    }
    for (Candidate candidate : candidates) {
      if (!accepted.contains(candidate)) {
        publishTests(run, cutter, candidate, jury, limits);
      }
    }
    cutter.close(1);
  }

  /** A package defines its tests byte for byte. A plain folder holds what an editor saved. */
  private Text store(Publication run, Path file) throws IOException {
    if (contents.icpc() || ByteOrderMarks.of(InputSource.of(file)).isEmpty()) {
      return run.texts().put(run.run(), file, INLINE_BYTES);
    }
    try (InputStream saved = Files.newInputStream(file)) {
      InputStream text = SavedText.asUtf8(saved);
      return Files.size(file) <= INLINE_BYTES
          ? run.texts().put(run.run(), text.readAllBytes(), INLINE_BYTES)
          : new Text(run.texts().putBlob(run.run(), text));
    }
  }

  private void publishTests(
      Publication run,
      BatchCutter<TextCase> cutter,
      Candidate candidate,
      Map<Role, ProgramRef> jury,
      ResourceLimits under)
      throws IOException {
    Map<Role, ProgramRef> programs = new HashMap<>(jury);
    programs.put(Role.PROGRAM, run.store(candidate.name(), candidate.program().orElseThrow()));
    for (int i = 0; i < stored.size(); i++) {
      TestCase test = contents.tests().get(i);
      cutter.assign(
          Tasks.withOptions(
              Tasks.of(
                  TaskKind.JUDGE,
                  programs,
                  checking.comparison.after(test.compareArgs()),
                  under,
                  true),
              options),
          BatchSizes.sharing(stored.size()));
      cutter.beginFile(test.name());
      cutter.add(stored.get(i));
      cutter.endFile(null);
    }
  }

  private Duration deriveTime(Publication run, List<Candidate> accepted) {
    while (grid.cases() < run.cases()) {
      run.pause(10);
    }
    long slowest = -1;
    for (Candidate timed : accepted) {
      Standing standing = timed.standing(grid, stored.size());
      Optional<VerdictGrid.TestResult> failure = standing.firstFailure();
      if (failure.isPresent()) {
        listener.warning(
            "%s does not count toward the time limit: it gets %s on %s"
                .formatted(timed.entry().path(), failure.get().verdict(), failure.get().test()));
      } else {
        slowest = Math.max(slowest, standing.slowestMicros());
      }
    }
    if (slowest < 0) {
      listener.warning("no accepted submission passes, so the default time limit applies");
      return LimitOverrides.DEFAULTS.time();
    }
    Duration time = contents.time().derive(Duration.ofNanos(slowest * 1000));
    listener.info(
        "time limit %s, from the slowest accepted submission's %s"
            .formatted(Quantities.time(time.toMillis() * 1000), Quantities.time(slowest)));
    return time;
  }
}
