package casestream.pipeline.collect;

import casestream.avro.FileEnd;
import casestream.avro.FileSlice;
import casestream.pipeline.files.OutputFile;
import casestream.pipeline.files.OutputFolder;
import casestream.pipeline.messages.Severity;
import casestream.problems.text.TextSink;
import casestream.stream.payloads.Payloads.Answers;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One output while its slices arrive. After a fault it ignores its remaining slices. */
final class FileAssembly implements Closeable {
  private final String name;
  private final OutputFolder folder;
  private final RunErrors errors;
  private final Optional<Path> target;
  private @Nullable Draft draft;
  private long cases;
  private boolean discarded;

  private record Draft(OutputFile file, TextSink sink) {}

  FileAssembly(String name, OutputFolder folder, RunErrors errors) {
    this.name = name;
    this.folder = folder;
    this.errors = errors;
    target = folder.targetOf(name);
  }

  String name() {
    return name;
  }

  Optional<Path> target() {
    return target;
  }

  /** Writes a slice's answers, which start at {@code first} of the batch. Says if that ended it. */
  boolean append(FileSlice slice, Answers answers, int first) throws IOException {
    FileEnd end = slice.getEnd();
    if (end != null && end.getError() != null) {
      discard(Severity.BAD_INPUT, end.getError().toString());
    } else if (slice.getOffset() != cases) {
      discard(
          Severity.BAD_INPUT,
          name + ": case " + (slice.getOffset() + 1) + " follows case " + cases);
    } else if (end != null && end.getCases() != cases + slice.getCases()) {
      String message = "%s: it should have %d cases, but %d arrived";
      discard(
          Severity.BAD_INPUT, message.formatted(name, end.getCases(), cases + slice.getCases()));
    }
    try {
      Draft open = discarded ? null : draft();
      if (open == null) {
        return false;
      }
      for (int i = 0; i < slice.getCases(); i++) {
        answers.write(first + i, ++cases, open.sink);
      }
      if (end != null) {
        open.sink.flush();
        open.file.commit();
      }
      return end != null;
    } catch (IOException e) {
      throw OutputFile.cannotWrite(target.orElseThrow(), e);
    } catch (IllegalArgumentException e) {
      discard(Severity.UNFINISHED, name + ": a stored answer is malformed: " + e.getMessage());
      return false;
    }
  }

  private @Nullable Draft draft() throws IOException {
    if (draft == null) {
      Optional<OutputFile> file = target.isEmpty() ? Optional.empty() : folder.create(target.get());
      if (file.isEmpty()) {
        discard(
            Severity.BAD_INPUT,
            name + ": refused, because it names no file inside " + folder.root());
        return null;
      }
      draft = new Draft(file.get(), new TextSink(file.get().stream()));
    }
    return draft;
  }

  /** Gives the file up. Only its first fault is reported. */
  void discard(Severity severity, String message) throws IOException {
    if (!discarded) {
      discarded = true;
      close();
      errors.report(severity, message);
      target
          .filter(Files::exists)
          .ifPresent(old -> errors.warn("kept " + old + ", which is from an earlier run"));
    }
  }

  @Override
  public void close() throws IOException {
    if (draft != null) {
      draft.file.close();
    }
  }
}
