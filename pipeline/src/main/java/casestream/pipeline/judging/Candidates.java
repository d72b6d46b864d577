package casestream.pipeline.judging;

import casestream.avro.BuildOutcome;
import casestream.judge.program.BuildException;
import casestream.judge.program.Program;
import casestream.packages.model.ProblemPackage;
import casestream.packages.model.Submission;
import casestream.packages.model.TestCase;
import casestream.pipeline.jury.PackageFinding;
import casestream.pipeline.jury.PackageFindings;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.programs.ProgramLoader;
import casestream.pipeline.standings.RosterEntry;
import casestream.stream.tasks.SandboxScope;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds the programs to be judged. One that cannot be built is a candidate all the same. */
record Candidates(
    ProblemPackage contents,
    JudgeRequest request,
    PackagePrograms programs,
    PackageFindings findings,
    Listener listener) {

  /** A program, or why there is none. */
  private record Built(Optional<Program> program, BuildOutcome outcome, String message) {}

  /** The rows of the table, and after them the submissions that only set the time limit. */
  List<Candidate> build(List<TestCase> selected) {
    List<Candidate> rows =
        request.programs().isEmpty()
            ? ofSubmissions(selected)
            : request.programs().parallelStream().distinct().map(this::ofNamed).toList();
    if (rows.stream().allMatch(row -> row.program().isEmpty())) {
      return rows;
    }
    return Stream.concat(rows.stream(), timingBeside(rows).stream()).toList();
  }

  private List<Candidate> ofSubmissions(List<TestCase> selected) {
    // The times of debug builds would make the limit too long, and those of a few tests too short.
    boolean mayBeTimed = !request.flags().debug() && selected.size() == contents.tests().size();
    List<Candidate> rows =
        request.selection().submissions(contents.submissions()).parallelStream()
            .map(submission -> ofSubmission(submission, mayBeTimed))
            .toList();
    if (rows.stream().allMatch(row -> row.program().isEmpty())) {
      throw new BadInputException(
          request.folder() + " has no submission that can be run; name a program after it");
    }
    return rows;
  }

  /** The submissions that the time limit needs, and whose rows do not give their times. */
  private List<Candidate> timingBeside(List<Candidate> rows) {
    Set<String> needNoMore =
        rows.stream()
            .filter(
                row ->
                    row.rules().isPresent()
                        && (!row.timedOn().isEmpty() || row.program().isEmpty()))
            .map(Candidate::name)
            .collect(Collectors.toSet());
    return contents.submissions().parallelStream()
        .filter(one -> !needNoMore.contains(one.name()) && !timedOn(one).isEmpty())
        .map(this::onlyForTiming)
        .filter(candidate -> candidate.program().isPresent())
        .toList();
  }

  /** None unless the time limit is derived. */
  private List<TestCase> timedOn(Submission submission) {
    boolean derives =
        request.limits().time() == null && contents.limits().time().stated().isEmpty();
    return contents.tests().stream()
        .filter(test -> derives && submission.expected().setsTimeLimitOn(test.name()))
        .toList();
  }

  private Candidate ofNamed(String spec) {
    // Among several, a name that is no file may be one that is not in the system's encoding.
    boolean isFile = Files.exists(Path.of(spec), LinkOption.NOFOLLOW_LINKS);
    Built built = attempt(() -> buildNamed(spec));
    if (built.outcome == BuildOutcome.UNSUPPORTED && !isFile && request.programs().size() == 1) {
      throw new BadInputException(built.message);
    }
    built.program.ifPresent(this::noteIfUnconfined);
    if (built.program.isEmpty()) {
      listener.info(built.message);
    }
    RosterEntry entry =
        new RosterEntry(spec, spec, built.outcome, built.message, Optional.empty(), true, false);
    return new Candidate(entry, Optional.empty(), built.program, List.of());
  }

  private Program buildNamed(String spec) throws IOException, BuildException {
    Path path = Path.of(spec);
    if (Files.isSymbolicLink(path)
        && Files.exists(path)
        && request.options().sandbox() != SandboxScope.NONE) {
      listener.warning(spec + " is a link, so what is judged is " + path.toRealPath());
    }
    return programs.named(spec);
  }

  private Candidate ofSubmission(Submission submission, boolean mayBeTimed) {
    Built built = attempt(() -> programs.submission(submission.source(), request.flags()));
    built.program.ifPresent(this::noteIfUnconfined);
    if (built.outcome == BuildOutcome.COMPILE_ERROR) {
      listener.info(built.message);
    } else if (built.outcome == BuildOutcome.UNSUPPORTED) {
      findings.add(PackageFinding.Kind.SKIPPED, "not judged: " + naming(submission, built.message));
    }
    boolean isTimed = mayBeTimed && timedOn(submission).equals(contents.tests());
    return candidate(submission, built, false, isTimed ? contents.tests() : List.of());
  }

  /** A message about a missing compiler names no file. */
  private static String naming(Submission submission, String message) {
    String path = submission.source().path().toString();
    return message.startsWith(path) ? message : path + ": " + message;
  }

  private Candidate onlyForTiming(Submission submission) {
    Built built = attempt(() -> programs.submission(submission.source(), programs.timingFlags()));
    return candidate(submission, built, true, timedOn(submission));
  }

  private static Candidate candidate(
      Submission submission, Built built, boolean onlyForTiming, List<TestCase> timedOn) {
    RosterEntry entry =
        new RosterEntry(
            submission.name() + (onlyForTiming ? RosterEntry.TIMING_REMARK : ""),
            submission.source().path().toString(),
            built.outcome,
            built.message,
            Optional.of(submission.expected().label()),
            submission.expected().isAccepted(),
            onlyForTiming);
    return new Candidate(entry, Optional.of(submission.expected()), built.program, timedOn);
  }

  private void noteIfUnconfined(Program program) {
    if (request.options().sandbox() == SandboxScope.PROGRAM
        && !program.isFromSource()
        && !program.isCommand()) {
      listener.info(program.name() + " is an executable, which only --sandbox confines");
    }
  }

  private static Built attempt(PackagePrograms.Building building) {
    try {
      return new Built(Optional.of(building.build()), BuildOutcome.BUILT, "");
    } catch (BuildException e) {
      return new Built(
          Optional.empty(),
          e.isCompileError() ? BuildOutcome.COMPILE_ERROR : BuildOutcome.UNSUPPORTED,
          ProgramLoader.describe(e));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
