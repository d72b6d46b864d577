package casestream.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Judges the output of a run that ended well, by the set-up's checker or by comparison. */
final class Checking {
  private static final Set<Integer> TESTLIB_REJECTIONS = Set.of(1, 2, 4, 8);
  private static final int ICPC_REJECTION = 43;

  /** Python and Java exit 1 on an uncaught exception, which to testlib means a wrong answer. */
  private static final Pattern CRASH =
      Pattern.compile(
          "^(Traceback \\(most recent call last\\)|Exception in thread \")", Pattern.MULTILINE);

  private final Bench bench;
  private final Path feedback;

  Checking(Bench bench) throws IOException {
    this.bench = bench;
    this.feedback = bench.scratch.folder("feedback");
  }

  Trial check(Setup setup, Trial run, Runnable checkpoint) throws IOException {
    if (setup.checker() == null) {
      Optional<String> difference =
          DefaultComparison.parse(setup.compareArgs()).difference(run.expected(), run.output());
      return difference.isEmpty() ? run : bench.wrong(run, difference.get());
    }
    boolean icpc = setup.convention() == Convention.ICPC;
    String input = run.input().toAbsolutePath().toString();
    String answer = run.expected().toAbsolutePath().toString();
    List<String> args = List.of(input, run.output().toString(), answer);
    if (icpc) {
      Scratch.deleteContents(feedback);
      args = Executable.join(List.of(input, answer, feedback + "/"), setup.compareArgs());
    }
    ResourceLimits limits = setup.limits().generous();
    Path stdin = icpc ? run.output() : Launch.NOTHING;
    Exit exit = bench.run(setup.checker(), args, stdin, Launch.NOTHING, limits, checkpoint);
    if (setup.convention().accepts(exit)) {
      return run;
    }
    String said = Quoting.line(icpc ? feedbackOr(exit.message()) : exit.message());
    if (icpc ? exit.hasCode(ICPC_REJECTION) : rejectsAsTestlib(exit)) {
      return bench.wrong(run, said.isEmpty() ? "the checker rejected the output" : said);
    }
    String fault = "the checker " + exit.describe(limits) + (said.isEmpty() ? "" : ": " + said);
    return bench.unjudged(run, fault + setup.convention().mixUp(exit), exit);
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
