package casestream.cli.publish;

import casestream.cli.console.Causes;
import casestream.problems.CaseReader;
import casestream.problems.Limits;
import casestream.problems.Problem;
import casestream.problems.Problems;
import casestream.problems.Recognition;
import casestream.problems.text.InputException;
import casestream.problems.text.Tokens;
import casestream.stream.payloads.Payloads;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Streams input files into the lanes of their problems. A bad file ends with its error, and the
 * rest go on.
 *
 * @param problem that of every file; null to recognise each file's own
 */
public record FileFeed(List<InputFile> files, @Nullable Problem<?, ?> problem, boolean relaxed)
    implements Feed {

  @Override
  public void publish(Publication run) {
    Map<Problem<?, ?>, Reading<?>> lanes = new LinkedHashMap<>();
    for (InputFile file : files) {
      run.checkpoint();
      // A file of no known problem still needs a lane to carry its error; any will do.
      Problem<?, ?> found = Problems.all().get(0);
      String error = null;
      try {
        found =
            problem != null ? problem : Recognition.recognise(file.source(), Limits.of(relaxed));
      } catch (InputException | IOException e) {
        error = describe(file, e);
      }
      Reading<?> reading = lanes.computeIfAbsent(found, p -> open(run, Payloads.of(p)));
      reading.lane.beginFile(file.name());
      reading.lane.endFile(error != null ? error : read(file, reading, run));
    }
    lanes.values().forEach(reading -> reading.lane.close(lanes.size()));
  }

  private record Reading<C>(Problem<C, ?> problem, Lane<C> lane) {}

  private <C> Reading<C> open(Publication run, Payloads<C, ?> payloads) {
    return new Reading<>(
        payloads.problem(), new Lane<>(run.run(), run::send, Cargo.of(payloads, relaxed)));
  }

  /** Returns the error that stopped the reader, if any. */
  private <C> @Nullable String read(InputFile file, Reading<C> reading, Publication run) {
    try (Tokens tokens = Tokens.open(file.source(), run.connection().terminal()::say)) {
      CaseReader<C> reader = reading.problem.reader(tokens, Limits.of(relaxed));
      for (C testCase = reader.next(); testCase != null; testCase = reader.next()) {
        reading.lane.add(testCase);
      }
      return null;
    } catch (InputException | IOException e) {
      return describe(file, e);
    }
  }

  private static String describe(InputFile file, Exception e) {
    return e instanceof IOException io
        ? file.source().name() + ": cannot be read: " + Causes.reason(io)
        : String.valueOf(e.getMessage());
  }
}
