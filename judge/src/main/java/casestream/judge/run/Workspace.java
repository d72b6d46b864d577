package casestream.judge.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.judge.build.BuildCache;
import casestream.judge.build.Executable;
import casestream.judge.compare.Quoting;
import casestream.judge.feedback.JuryFeedback;
import casestream.problems.text.OutputFault;
import casestream.sandbox.Cancellation;
import casestream.sandbox.Exit;
import casestream.sandbox.ScratchFolder;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collection;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The files that every trial of a judge reuses. A program can find the folder of its input and
 * output, so the answers lie in another.
 */
final class Workspace implements Closeable {
  private static final int MESSAGE_BYTES = 4096;

  final ScratchFolder scratch;
  final ScratchFolder answers;
  final Path input;
  final Path expected;
  final Path output;

  /** What a checker or a validator prints. */
  final Path juryOutput;

  /** Stands for a file that a trial did not get to, so that no older one is taken for it. */
  final Path empty;

  final ColdStarter cold;

  private final ProgramRunner runner;
  private final WarmRunner warm;
  private final Path stderr;
  private final Map<Warning, String> warnings = new EnumMap<>(Warning.class);

  /** Why the latest run of the program under test gave no output; empty if it gave some. */
  private String remark = "";

  Workspace(BuildCache builds) throws IOException {
    scratch = new ScratchFolder();
    answers = scratch.another();
    cold = new ColdStarter(builds, scratch);
    runner = new ProgramRunner(cold, scratch);
    warm = new WarmRunner(runner, cold, scratch, answers.file("warm-output"), this::warn);
    input = Files.createFile(scratch.file("input"));
    output = Files.createFile(scratch.file("output"));
    expected = Files.createFile(answers.file("expected"));
    juryOutput = Files.createFile(answers.file("jury-output"));
    empty = Files.createFile(answers.file("empty"));
    stderr = answers.file("stderr");
  }

  /** Makes a trial with this workspace's runs. */
  @FunctionalInterface
  interface TrialMaker {
    Trial make() throws IOException;
  }

  /**
   * Makes a trial, and makes it again if its failure rests on a warm run that a new process
   * contradicts.
   */
  Trial confirmed(TrialMaker maker, Cancellation cancellation) throws IOException {
    while (true) {
      warm.forgetRuns();
      Trial trial = maker.make();
      if (trial.verdict() == Verdict.AC || warm.confirm(cancellation)) {
        return trial;
      }
    }
  }

  /** Runs the generator, the checker or the validator. */
  ProgramExit runJury(
      JudgeSetup setup, Role role, Arguments args, @Nullable Path stdin, Cancellation cancellation)
      throws IOException {
    return runJury(setup, role, args, stdin, FolderContents.NONE, cancellation);
  }

  /** The same, in a folder that has these contents. */
  ProgramExit runJury(
      JudgeSetup setup,
      Role role,
      Arguments args,
      @Nullable Path stdin,
      FolderContents contents,
      Cancellation cancellation)
      throws IOException {
    Path stdout = role == Role.GENERATOR ? input : juryOutput;
    return run(
        setup,
        role,
        new RunRequest(
            setup.get(role),
            args,
            stdin,
            stdout,
            setup.limitsOf(role),
            ProblemFiles.NONE,
            false,
            contents),
        cancellation);
  }

  private ProgramExit run(
      JudgeSetup setup, Role role, RunRequest request, Cancellation cancellation)
      throws IOException {
    return setup.allowsWarmRuns()
        ? warm.run(role, request, cancellation)
        : runner.run(request, cancellation);
  }

  /** Runs the reference, which leaves its answer in {@link #expected}. */
  ProgramExit runReference(JudgeSetup setup, Path stdin, Cancellation cancellation)
      throws IOException {
    return run(
        setup,
        Role.REFERENCE,
        setup.solving(setup.get(Role.REFERENCE), Role.REFERENCE, stdin, expected, false),
        cancellation);
  }

  /** Runs the program under test, and judges all but its output. */
  Trial runProgram(JudgeSetup setup, Path given, Path answer, Cancellation cancellation)
      throws IOException {
    return runProgram(setup, given, answer, true, cancellation);
  }

  /** The same; a program that only writes answers is not {@code underTest}. */
  Trial runProgram(
      JudgeSetup setup, Path given, Path answer, boolean underTest, Cancellation cancellation)
      throws IOException {
    // The answer of a saved test lies beside its input.
    Path stdin =
        scratch.holds(given) || !Files.isRegularFile(given)
            ? given
            : copy(given, scratch.file("copied-input"));
    Executable program = setup.get(Role.PROGRAM);
    ProgramExit ended =
        run(
            setup,
            Role.PROGRAM,
            setup.solving(program, Role.PROGRAM, stdin, output, underTest),
            cancellation);
    if (program.hasDebugChecks() && ended.mayBeTheChecksFault()) {
      Executable plain = program.withoutDebugChecks(cancellation);
      ended =
          runner.run(setup.solving(plain, Role.PROGRAM, stdin, output, underTest), cancellation);
      ranWithoutDebugChecks(ended);
    }
    return trialOf(ended, given, answer);
  }

  /** Takes the exit of a run that was repeated because of the debug checks. */
  void ranWithoutDebugChecks(ProgramExit ended) {
    if (!ended.overran()) {
      warn(
          Warning.DEBUG_CHECKS_SKIPPED,
          "some inputs ran without the checks of --debug, which would have taken the program past its limits");
    }
  }

  /** The trial of a run of the program under test, whose output has not been judged. */
  Trial trialOf(ProgramExit ended, Path given, Path answer) throws IOException {
    remark = ended.remark();
    Diagnosis diagnosis = Diagnosis.NONE;
    if (!ended.endedWell()) {
      scratch.requireRoom();
      diagnosis =
          new Diagnosis(
              Role.PROGRAM,
              OutputFault.NO_LINE,
              "the program " + ended.description(),
              ended.exit().cause() == Exit.Cause.WALL || ended.exit().mayBeFromOutside());
    }
    return new Trial(
        ended.verdict(),
        diagnosis,
        Checking.DONE,
        ended.exit().cpuMicros(),
        ended.exit().peakKib(),
        given,
        answer,
        output,
        stderrOf(ended),
        empty,
        JuryFeedback.NONE);
  }

  /** The same for an output that no program has just written. */
  Trial trialOfGiven(Path given, Path answer, Path givenOutput) throws IOException {
    ProgramExit none =
        new ProgramExit(new Exit(Exit.Cause.EXITED, 0, 0, 0, ""), Verdict.AC, "", "");
    return trialOf(none, given, answer).withOutput(givenOutput);
  }

  /** Whether the program's latest run left a file in place of its output, or lacked its file. */
  boolean misplacedItsOutput() {
    return !remark.isEmpty();
  }

  /** The trial of a program that ended well, but whose output is wrong. */
  Trial wrong(Trial run, OutputFault fault) throws IOException {
    String detail = misplacedItsOutput() ? "the program " + remark : fault.message();
    return overrule(
        run, Verdict.WA, new Diagnosis(Role.PROGRAM, fault.line(), detail), run.stderr());
  }

  /** The trial of a program, once a checker or an interactor has ruled on it. */
  Trial ruled(Trial run, Ruling ruling) throws IOException {
    Trial trial =
        switch (ruling.verdict()) {
          case AC -> run;
          case WA -> wrong(run, new OutputFault(ruling.outputLine(), ruling.reason()));
          default ->
              overrule(
                  run,
                  Verdict.JE,
                  Diagnosis.of(ruling.role(), ruling.reason()),
                  stderrOf(ruling.ended()));
        };
    return trial.withFeedback(ruling.feedback());
  }

  /** The trial of a program that never ran, because a program of the jury failed before it. */
  Trial juryError(Role culprit, String why, ProgramExit ended, Path stdin) throws IOException {
    scratch.requireRoom();
    return new Trial(
        Verdict.JE,
        Diagnosis.of(culprit, why),
        Checking.DONE,
        0,
        0,
        stdin,
        empty,
        empty,
        stderrOf(ended),
        empty,
        JuryFeedback.NONE);
  }

  /** What a checker or a validator that has just run said, on stderr or else on stdout. */
  String messageOf(ProgramExit ended) throws IOException {
    String said = ended.exit().message();
    return Quoting.line(said.isEmpty() ? printedByJury() : said);
  }

  /** The start of what a checker or a validator that has just run printed. */
  String printedByJury() throws IOException {
    try (InputStream in = Files.newInputStream(juryOutput)) {
      return new String(in.readNBytes(MESSAGE_BYTES), UTF_8);
    }
  }

  void retainResidents(Collection<Executable> programs) throws IOException {
    warm.retain(programs);
  }

  /** The folder of the latest run, as it left that. */
  Path latestFolder() {
    return runner.latestFolder();
  }

  void warn(Warning kind, String text) {
    warnings.putIfAbsent(kind, text);
  }

  Map<Warning, String> takeWarnings() {
    Map<Warning, String> taken = new EnumMap<>(warnings);
    warnings.clear();
    return taken;
  }

  /** Copies a trial's files to a named place, where they last until that place is used again. */
  Trial keep(Trial trial, String place) throws IOException {
    Path kept = answers.folder("kept-" + place);
    return new Trial(
        trial.verdict(),
        trial.diagnosis(),
        trial.checking(),
        trial.cpuMicros(),
        trial.peakKib(),
        copy(trial.input(), kept.resolve("input")),
        copy(trial.expected(), kept.resolve("expected")),
        copy(trial.output(), kept.resolve("output")),
        copy(trial.stderr(), kept.resolve("stderr")),
        copy(trial.transcript(), kept.resolve("transcript")),
        trial.feedback());
  }

  static Path copy(Path from, Path to) throws IOException {
    return Files.copy(from, to, StandardCopyOption.REPLACE_EXISTING);
  }

  @Override
  public void close() throws IOException {
    try (scratch;
        answers;
        cold) {
      warm.close();
    }
  }

  Trial overrule(Trial run, Verdict verdict, Diagnosis why, Path errors) throws IOException {
    scratch.requireRoom();
    return run.withVerdict(verdict, why, errors);
  }

  private Path stderrOf(ProgramExit ended) throws IOException {
    String text = ended.exit().stderr();
    return text.isEmpty() ? empty : Files.writeString(answers.renew(stderr), text, ISO_8859_1);
  }
}
