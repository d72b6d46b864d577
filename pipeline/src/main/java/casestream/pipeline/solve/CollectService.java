package casestream.pipeline.solve;

import casestream.pipeline.collect.AnswerFiles;
import casestream.pipeline.collect.Collector;
import casestream.pipeline.collect.LocalProgress;
import casestream.pipeline.collect.WrittenAnswers;
import casestream.pipeline.files.OutputFolder;
import casestream.pipeline.files.OutputNames;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.runs.StoredRun;
import casestream.sandbox.Cancellation;
import java.io.IOException;
import java.nio.file.Path;

/** Writes the answer files of a run that other processes publish and solve. */
public record CollectService(Listener listener, Cancellation cancellation) {
  /** Waits until the run is whole. */
  public WrittenAnswers collect(StoredRun run, Path out) throws IOException {
    try (AnswerFiles files =
        new AnswerFiles(
            OutputFolder.open(out, OutputNames.of(run.opened())), run.texts(), listener)) {
      new Collector(listener, cancellation).collect(run, LocalProgress.NONE, files);
      return files.written(run.id());
    }
  }
}
