package casestream.cli.programs;

import static casestream.cli.console.Quantities.count;

import casestream.avro.CaseBatch;
import casestream.cli.collect.OutputFile;
import casestream.cli.collect.StoredRun;
import casestream.cli.console.Quantities;
import casestream.cli.console.Terminal;
import casestream.judge.BuildException;
import casestream.judge.Ending;
import casestream.judge.Judge;
import casestream.judge.Setup;
import casestream.judge.Shrinking;
import casestream.judge.Shrunk;
import casestream.judge.Trial;
import casestream.judge.Verdict;
import casestream.problems.Limits;
import casestream.problems.Problem;
import casestream.stream.payloads.CaseNumbers;
import casestream.stream.payloads.LegalCases;
import casestream.stream.payloads.Payloads;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;

/** Shrinks one finding on this machine, in the way that its batch allows. */
record Shrinker(StoredRun run, Workbench workbench, CaseBatch batch, Duration budget) {
  private static final int MORE_SEEDS = 2_000;

  Finding shrink(Finding finding) throws IOException {
    boolean builtIn = finding.problem().isPresent();
    boolean validated =
        batch.getTask().getValidator() != null && batch.getTask().getReference() != null;
    if (!builtIn && !validated && finding.seed().isEmpty()) {
      return finding;
    }
    if (workbench.toolbox().firstForbidden(batch.getTask()).isPresent()) {
      return finding.shrunk(finding.detail(), "not shrunk: that needs --accept-programs");
    }
    Terminal terminal = run.connection().terminal();
    terminal.say(
        "%s on case %d, saved in %s; shrinking it for up to %s"
            .formatted(
                finding.verdict(),
                finding.numbers().get(0),
                finding.folder(),
                Quantities.time(budget.toMillis() * 1000)));
    Verdict verdict = Verdict.valueOf(finding.verdict().name());
    try (Judge judge = new Judge(workbench.toolbox().builds())) {
      Setup setup =
          workbench
              .toolbox()
              .setupFor(batch.getTask(), run.connection().texts(), terminal::checkpoint);
      if (finding.seed().isPresent()
          && !judge.regenerates(
              setup, finding.seed().getAsLong(), finding.original(), terminal::checkpoint)) {
        terminal.say(
            "warning: the generator made another input from the same seed, so only the saved input reproduces this; seed it with its argument");
      }
      Shrinking shrinking = new Shrinking(judge, setup, budget, terminal::checkpoint);
      if (builtIn) {
        Payloads<?, ?> payloads = Payloads.of(finding.problem().orElseThrow());
        return adopt(finding, shrinkCases(shrinking, payloads, finding, verdict));
      }
      return adopt(
          finding,
          validated
              ? shrinking.text(finding.original(), verdict)
              : shrinking.seeds(
                  finding.original(), finding.seed().getAsLong() + 1, MORE_SEEDS, verdict));
    } catch (BuildException e) {
      throw Workbench.refusal(e);
    }
  }

  private <C> Shrunk shrinkCases(
      Shrinking shrinking, Payloads<C, ?> payloads, Finding finding, Verdict verdict)
      throws IOException {
    List<C> all = LegalCases.of(payloads, batch);
    CaseNumbers numbers = new CaseNumbers(batch.getFiles());
    List<C> failing =
        IntStream.range(0, all.size())
            .filter(
                i ->
                    numbers.file(i).equals(finding.file())
                        && finding.numbers().contains(numbers.number(i)))
            .mapToObj(all::get)
            .toList();
    Problem<C, ?> problem = payloads.problem();
    Limits limits = Limits.of(batch.getRelaxed());
    return shrinking.cases(problem, failing, testCase -> problem.shrink(testCase, limits), verdict);
  }

  private static Finding adopt(Finding finding, Shrunk shrunk) {
    String steps = count(shrunk.steps(), "step");
    String how =
        switch (shrunk.ending()) {
          case MINIMAL -> "shrunk in " + steps + "; no further step fails";
          case OUT_OF_TIME -> "shrunk in " + steps + ", until --shrink-seconds ran out";
          case TOO_LARGE -> "not shrunk: it is too large to take apart";
          case SEARCHED ->
              "the smallest that fails among more seeds"
                  + (shrunk.seed().isPresent() ? ", from seed " + shrunk.seed().getAsLong() : "")
                  + "; a --validator lets it shrink further";
          case FLAKY -> "flaky: it does not fail every time, so it is kept as it failed";
        };
    Trial trial = shrunk.trial();
    if (shrunk.ending() == Ending.FLAKY || shrunk.steps() == 0) {
      return finding.shrunk(finding.detail(), how);
    }
    OutputFile.write(finding.input(), out -> Files.copy(trial.input(), out));
    OutputFile.write(finding.expected(), out -> Files.copy(trial.expected(), out));
    OutputFile.write(finding.stderr(), out -> Files.copy(trial.stderr(), out));
    OutputFile.write(
        finding.actual(),
        trial.wasCutOff()
            ? out -> out.write(head(trial.output()))
            : out -> Files.copy(trial.output(), out));
    return finding.shrunk(trial.detail(), how);
  }

  private static byte[] head(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(Trial.HEAD_BYTES);
    }
  }
}
