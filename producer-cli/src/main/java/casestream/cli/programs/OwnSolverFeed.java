package casestream.cli.programs;

import casestream.avro.TaskKind;
import casestream.avro.TextCase;
import casestream.cli.console.Causes;
import casestream.cli.console.Quantities;
import casestream.cli.console.Stop;
import casestream.cli.publish.Cargo;
import casestream.cli.publish.Feed;
import casestream.cli.publish.InputFile;
import casestream.cli.publish.Lane;
import casestream.cli.publish.Publication;
import casestream.judge.Program;
import casestream.judge.ResourceLimits;
import casestream.stream.topics.Texts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Publishes files, each as one case and byte for byte, for a user's program to solve. */
public record OwnSolverFeed(List<InputFile> files, Program program, ResourceLimits limits)
    implements Feed {

  /** Refuses a file that is too long to travel. */
  public static void requireFits(Path file) {
    long size = file.toFile().length();
    if (size > Texts.MAX_BYTES) {
      throw Stop.badInput(
          "%s has %s bytes; the limit for one input or output is %d MiB"
              .formatted(file, Quantities.number(size), Texts.MAX_BYTES >> 20));
    }
  }

  @Override
  public void publish(Publication run) throws IOException {
    Texts texts = run.connection().texts();
    Lane<TextCase> lane = new Lane<>(run.run(), run::send, Cargo.ofTexts());
    lane.assign(
        Tasks.of(
            TaskKind.SOLVE,
            Workbench.store(run, program.name(), program),
            Tasks.Jury.NONE,
            limits,
            true),
        Tasks.sharing(files.size()));
    for (InputFile file : files) {
      lane.beginFile(file.name());
      String error = null;
      try {
        lane.add(new TextCase(texts.put(run.run(), file.path(), Texts.INLINE_BYTES), null));
      } catch (IOException e) {
        error = file.source().name() + ": cannot be read: " + Causes.reason(e);
      }
      lane.endFile(error);
    }
    lane.close(1);
  }
}
