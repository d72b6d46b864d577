package casestream.pipeline.solve;

import casestream.pipeline.collect.RunErrors;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.Severity;
import casestream.pipeline.publish.Publication;
import casestream.pipeline.runs.Connection;
import casestream.pipeline.runs.RunCatalog;
import casestream.pipeline.runs.RunKind;
import casestream.sandbox.Cancellation;
import java.io.IOException;

/** Publishes a run to a pool, and waits for no result. */
public record ProduceService(
    Connection connection, RunCatalog catalog, Listener listener, Cancellation cancellation) {
  /** A sealed run, and the errors of its bad files. */
  public record Published(String id, long cases, RunErrors errors) {}

  /** Returns once every batch is stored. */
  public Published produce(RunInput input, String pool) throws IOException {
    try (Publication run =
        Publication.prepare(connection, Publication.newId(), pool, cancellation)) {
      run.open(catalog, RunKind.PRODUCE, input.recipe());
      run.publish(input.feed());
      RunErrors errors = new RunErrors(listener);
      run.inputErrors().forEach(error -> errors.report(Severity.BAD_INPUT, error));
      return new Published(run.run(), run.cases(), errors);
    }
  }
}
