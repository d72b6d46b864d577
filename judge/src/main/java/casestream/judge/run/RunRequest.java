package casestream.judge.run;

import casestream.judge.build.Build;
import casestream.judge.build.Call;
import casestream.judge.build.Executable;
import casestream.sandbox.ResourceLimits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One run of a program.
 *
 * @param stdin null for an empty one
 * @param stdout gets its output, from wherever it wrote that
 * @param underTest whether it is held to what a real judge allows. Any other program keeps its
 *     standard streams beside the problem's files
 */
record RunRequest(
    Executable executable,
    Arguments args,
    @Nullable Path stdin,
    Path stdout,
    ResourceLimits limits,
    ProblemFiles files,
    boolean underTest,
    FolderContents contents) {

  /** The call of a process that starts in {@code folder}. */
  Call callIn(Path folder) {
    return new Call(args.in(folder), args.readable(), folder, limits, underTest);
  }

  /** Uses the program's build, if it has one, beside any other threads. */
  <T> Build.Used<T> share(Build.Use<T> use) throws IOException {
    Optional<Build> build = executable.build();
    return build.isPresent() ? build.get().share(use) : new Build.Used<>(use.run(), true);
  }

  RunRequest withLimits(ResourceLimits others) {
    return new RunRequest(executable, args, stdin, stdout, others, files, underTest, contents);
  }
}
