package casestream.judge.shrink;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import casestream.judge.build.Executable;
import casestream.judge.run.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Shrinks any judge text, by steps that the set-up's validator accepts. */
public record TextShrinker(Path input) implements Shrinker {
  /** Text is taken apart in memory, at some tens of bytes for each token. */
  private static final long LARGEST_BYTES = 8 << 20;

  @Override
  public ShrinkResult shrink(ShrinkJob job) throws IOException {
    ShrinkSearch<Path> search = FileSearch.from(input, job, job.setup().without(Role.VALIDATOR));
    if (Files.size(search.smallest()) > LARGEST_BYTES) {
      return search.run(StopReason.TOO_LARGE, () -> {});
    }
    String text = Files.readString(search.smallest(), ISO_8859_1);
    TextSteps.Oracle oracle = candidate -> tryText(candidate, search, job);
    return search.run(
        StopReason.MINIMAL, () -> new TextSteps(text, oracle, search::check).shrink());
  }

  private static TextSteps.Result tryText(String text, ShrinkSearch<Path> search, ShrinkJob job)
      throws IOException {
    Path file = Files.writeString(job.judge().freshScratchFile("candidate"), text, ISO_8859_1);
    Executable validator = job.setup().get(Role.VALIDATOR);
    if (job.judge()
        .validate(validator, job.setup().convention(), List.of(), file, search::check)
        .isPresent()) {
      return TextSteps.Result.ILLEGAL;
    }
    return FileSearch.take(search, file, job) ? TextSteps.Result.FAILS : TextSteps.Result.PASSES;
  }
}
