package casestream.cli.pages;

import static casestream.cli.console.Quantities.number;
import static casestream.cli.console.Quantities.time;

import casestream.avro.FileSlice;
import casestream.avro.Outcome;
import casestream.avro.ResultBatch;
import casestream.avro.Verdicts;
import casestream.cli.collect.Faults;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** What a run's results add up to, in memory that does not grow with the run. */
final class RunFigures {
  /** Anyone may write to the topics, so the names in them are not few or short by nature. */
  private static final int NAMES = 200;

  private static final int NAME_CHARS = 120;

  private final Map<String, Map<String, Long>> counts = new TreeMap<>();
  private final Map<String, Work> workers = new TreeMap<>();
  private final TimeSpread processes = new TimeSpread();
  private final TimeSpread batches = new TimeSpread();
  private final Sample badFiles = new Sample();
  private final Sample unsolved = new Sample();
  private long cases;

  private record Work(long batches, long cases, long micros) {
    Work plus(Work more) {
      return new Work(batches + more.batches, cases + more.cases, micros + more.micros);
    }
  }

  /** Counts a result under {@code subject}: its problem, or its program. */
  void add(String subject, ResultBatch result) {
    Map<String, Long> row = counts.computeIfAbsent(keyIn(counts, subject), key -> new TreeMap<>());
    long settled;
    if (result.getAnswers() instanceof Verdicts verdicts) {
      settled = verdicts.getVerdicts().size();
      verdicts.getVerdicts().forEach(verdict -> row.merge(verdict.name(), 1L, Long::sum));
      verdicts.getExecutions().forEach(process -> processes.add(process.getCpuMicros()));
    } else {
      settled = result.getFiles().stream().mapToLong(file -> Math.max(0, file.getCases())).sum();
      if (settled > 0) {
        String outcome = result.getOutcome().name().toLowerCase(Locale.ROOT).replace('_', ' ');
        row.merge(outcome, settled, Long::sum);
      }
      batches.add(result.getMicros());
    }
    cases += settled;
    workers.merge(
        keyIn(workers, result.getWorker()), new Work(1, settled, result.getMicros()), Work::plus);
    if (result.getOutcome() != Outcome.SOLVED) {
      unsolved.add(subject, Faults.describe(result));
    }
    for (FileSlice file : result.getFiles()) {
      if (file.getEnd() != null && file.getEnd().getError() != null) {
        badFiles.add(file.getName(), file.getEnd().getError());
      }
    }
  }

  private static String keyIn(Map<String, ?> rows, CharSequence name) {
    String key = Html.clip(name, NAME_CHARS);
    return rows.size() < NAMES || rows.containsKey(key) ? key : "(others)";
  }

  long cases() {
    return cases;
  }

  Html draw() {
    if (workers.isEmpty()) {
      return Html.of("<p class=card>No batch has a result yet.</p>");
    }
    return Html.of(
        "<div class=cards>{}{}{}{}</div>{}{}",
        drawCounts(),
        processes.draw("CPU time of each process", "Processes"),
        batches.draw("Wall time of each batch", "Batches"),
        drawWorkers(),
        badFiles.draw("Bad files"),
        unsolved.draw("Unsolved batches"));
  }

  private Html drawCounts() {
    Html html =
        Html.of(
            "<section class=card><h2>Cases</h2><table class=counts>"
                + "<tr><th>Of<th>Result<th class=n>Cases<th>");
    counts.forEach(
        (subject, row) ->
            row.forEach(
                (result, count) -> {
                  String kind = result.equals("AC") || result.equals("solved") ? "right" : "wrong";
                  html.add(
                      "<tr><td class=name>{}<td><b class=\"tag {}\">{}</b><td class=n>{}{}",
                      subject,
                      kind,
                      result,
                      number(count),
                      Bars.cell(count, cases, kind));
                }));
    return html.add("</table></section>");
  }

  private Html drawWorkers() {
    Html html =
        Html.of(
            "<section class=\"card wide\"><h2>Workers</h2><table class=workers><tr><th>Worker"
                + "<th class=n>Batches<th class=n>Cases<th class=n>Busy<th class=bar>");
    long busy = workers.values().stream().mapToLong(Work::micros).sum();
    workers.forEach(
        (name, work) ->
            html.add(
                "<tr><td class=name>{}<td class=n>{}<td class=n>{}<td class=n>{}{}",
                name,
                number(work.batches),
                number(work.cases),
                time(work.micros),
                Bars.cell(work.micros, busy, "")));
    return html.add("</table></section>");
  }
}
