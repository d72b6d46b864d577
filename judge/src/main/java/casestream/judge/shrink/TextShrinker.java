package casestream.judge.shrink;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Shrinks any judge text, by steps that the set-up's validator accepts. */
public record TextShrinker(Path input) implements Shrinker {
  /** Text is taken apart in memory, at some tens of bytes for each token. */
  private static final long LARGEST_BYTES = 8 << 20;

  @Override
  public ShrinkResult shrink(ShrinkJob job) throws IOException {
    ShrinkSearch<Path> search = FileSearch.from(input, job);
    return search.run(() -> takeApart(search, job));
  }

  /** Goes on from the smallest input of a search. */
  static StopReason takeApart(ShrinkSearch<Path> search, ShrinkJob job) throws IOException {
    if (Files.size(search.smallest()) > LARGEST_BYTES) {
      return StopReason.TOO_LARGE;
    }
    String text = Files.readString(search.smallest(), ISO_8859_1);
    new TextSteps(text, candidate -> tryText(candidate, search, job), search::check).shrink();
    return StopReason.MINIMAL;
  }

  private static TextSteps.Result tryText(String text, ShrinkSearch<Path> search, ShrinkJob job)
      throws IOException {
    Path file = Files.writeString(job.judge().freshScratchFile("candidate"), text, ISO_8859_1);
    if (!FileSearch.isLegal(search, file, job)) {
      return TextSteps.Result.ILLEGAL;
    }
    return FileSearch.take(search, file, job) ? TextSteps.Result.FAILS : TextSteps.Result.PASSES;
  }
}
