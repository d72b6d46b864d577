package casestream.pipeline.files;

import casestream.pipeline.messages.BadInputException;
import casestream.problems.api.CaseReader;
import casestream.problems.api.InputLimits;
import casestream.problems.api.Problem;
import casestream.problems.builtin.Problems;
import casestream.problems.text.InputException;
import casestream.problems.text.InputSource;
import casestream.problems.text.Tokens;
import casestream.stream.topics.TextStore;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;

/**
 * Copies a pipe or a device, which may have no end, to a file. Only the input of a built-in problem
 * can be longer than the limit for one text, so past that limit it must read as one.
 */
final class PipeCopy {
  /** Thrown at the end of what has been copied, where the input itself goes on. */
  private static final class MoreFollows extends IOException {
    private static final long serialVersionUID = 1L;
  }

  private PipeCopy() {}

  /** {@code shownAs} names the pipe in the error. */
  static void copy(InputStream pipe, Path copy, String shownAs) throws IOException {
    try (OutputStream out = Files.newOutputStream(copy)) {
      byte[] buffer = new byte[64 << 10];
      for (long more = TextStore.MAX_BYTES + 1;
          IOUtils.copyLarge(pipe, out, 0, more, buffer) == more;
          more = Files.size(copy)) {
        if (!beginsBuiltInInput(copy)) {
          throw new BadInputException(
              "%s goes on past %d MiB, the limit for a pipe or a device, and is not the legal input of a built-in problem; if it has an end, save it as a file and give that"
                  .formatted(shownAs, TextStore.MAX_BYTES >> 20));
        }
      }
    }
  }

  private static boolean beginsBuiltInInput(Path copy) throws IOException {
    InputStream unread =
        new InputStream() {
          @Override
          public int read() throws IOException {
            throw new MoreFollows();
          }

          @Override
          public int read(byte[] bytes, int offset, int length) throws IOException {
            return read();
          }
        };
    InputSource source =
        InputFiles.named("", () -> new SequenceInputStream(Files.newInputStream(copy), unread));
    for (Problem<?, ?> problem : Problems.all()) {
      try (Tokens input = Tokens.open(source, warning -> {})) {
        CaseReader<?> cases = problem.reader(input, InputLimits.of(true));
        while (cases.next() != null) {
          // Only how the reader ends matters.
        }
      } catch (MoreFollows e) {
        return true;
      } catch (InputException e) {
        // It may be of another problem.
      }
    }
    return false;
  }
}
