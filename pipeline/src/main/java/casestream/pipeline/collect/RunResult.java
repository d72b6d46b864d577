package casestream.pipeline.collect;

import casestream.pipeline.messages.Severity;

/** What came of a run that reached its end. */
public interface RunResult {
  /** The run's id. */
  String id();

  Severity severity();
}
