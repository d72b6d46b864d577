package casestream.judge.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.judge.compare.CheckerMessage;
import casestream.judge.compare.DefaultComparison;
import casestream.judge.compare.Quoting;
import casestream.problems.text.OutputFault;
import casestream.sandbox.Cancellation;
import casestream.sandbox.Descriptor;
import casestream.sandbox.Exit;
import casestream.sandbox.ScratchFolder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Judges the output of a run that ended well, by the set-up's checker or by comparison. */
final class OutputChecker {
  private static final Set<Integer> TESTLIB_REJECTIONS = Set.of(1, 2, 4, 8);
  private static final int ICPC_REJECTION = 43;

  /** Python and Java exit 1 on an uncaught exception, which to testlib means a wrong answer. */
  private static final Pattern CRASH =
      Pattern.compile(
          "^(Traceback \\(most recent call last\\)|Exception in thread \")", Pattern.MULTILINE);

  private final Workspace workspace;
  private final Path feedback;

  OutputChecker(Workspace workspace) throws IOException {
    this.workspace = workspace;
    this.feedback = workspace.scratch.folder("feedback");
  }

  Trial check(JudgeSetup setup, Trial run, Cancellation cancellation) throws IOException {
    if (!setup.has(Role.CHECKER)) {
      Optional<OutputFault> difference =
          DefaultComparison.parse(setup.compareArgs()).difference(run.expected(), run.output());
      return difference.isEmpty() ? run : workspace.wrong(run, difference.get());
    }
    boolean icpc = setup.convention() == Convention.ICPC;
    String input = run.input().toAbsolutePath().toString();
    String answer = run.expected().toAbsolutePath().toString();
    List<String> args = List.of(input, run.output().toString(), answer);
    if (icpc) {
      ScratchFolder.deleteContents(feedback);
      args =
          Stream.concat(Stream.of(input, answer, feedback + "/"), setup.compareArgs().stream())
              .toList();
    }
    Descriptor stdin = icpc ? Descriptor.file(run.output()) : Descriptor.NOTHING;
    Exit exit = workspace.run(setup, Role.CHECKER, args, stdin, null, cancellation);
    if (setup.convention().accepts(exit)) {
      return run;
    }
    String said = Quoting.line(icpc ? feedbackOr(exit.message()) : exit.message());
    if (icpc ? exit.hasCode(ICPC_REJECTION) : rejectsAsTestlib(exit)) {
      String why = said.isEmpty() ? "the checker rejected the output" : said;
      return workspace.wrong(run, new OutputFault(CheckerMessage.lineIn(said), why));
    }
    String ending = exit.describe(setup.limitsOf(Role.CHECKER));
    String fault = "the checker " + ending + (said.isEmpty() ? "" : ": " + said);
    return workspace.checkerError(run, fault + setup.convention().conventionHint(exit), exit);
  }

  private static boolean rejectsAsTestlib(Exit exit) {
    return exit.cause() == Exit.Cause.EXITED
        && TESTLIB_REJECTIONS.contains(exit.code())
        && !CRASH.matcher(exit.stderr()).find();
  }

  private String feedbackOr(String otherwise) throws IOException {
    for (String name : List.of("judgemessage.txt", "judgeerror.txt", "teammessage.txt")) {
      Path file = feedback.resolve(name);
      if (Files.isRegularFile(file) && Files.size(file) > 0) {
        try (InputStream in = Files.newInputStream(file)) {
          return new String(in.readNBytes(4096), UTF_8);
        }
      }
    }
    return otherwise;
  }
}
