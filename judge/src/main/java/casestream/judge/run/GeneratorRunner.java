package casestream.judge.run;

import casestream.sandbox.Cancellation;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Runs generators that are given arguments, and finds what they made. */
record GeneratorRunner(Workspace workspace) {
  /** A generator of a generators.yaml may leave files of this name, with any extension. */
  private static final String STEM = "testcase.";

  private static final Pattern EXTENSION = Pattern.compile("[a-z]{1,12}(\\.[a-z]{1,12})?");
  private static final int MOST_FILES = 20;

  /**
   * The input is {@code testcase.in} if the generator wrote that, and otherwise what it printed.
   */
  MadeTest make(JudgeSetup setup, GeneratorCall call, Cancellation cancellation)
      throws IOException {
    ProgramExit ended = run(setup, call.argsOf(0), cancellation);
    int tried = 1;
    for (; tried < call.attempts() && ended.verdict() == Verdict.RTE; tried++) {
      ended = run(setup, call.argsOf(tried), cancellation);
    }
    if (!ended.endedWell()) {
      return failure(
          ended.description() + (tried > 1 ? ", in the last of " + tried + " attempts" : ""),
          ended);
    }
    Map<String, Path> files = keepWrittenFiles();
    if (!files.containsKey("in") && Files.size(workspace.input) == 0) {
      return failure("printed nothing, and wrote no " + STEM + "in", ended);
    }
    Path input = files.computeIfAbsent("in", extension -> workspace.input);
    return new MadeTest(workspace.trialOfGiven(input, workspace.empty, workspace.empty), files);
  }

  private MadeTest failure(String why, ProgramExit ended) throws IOException {
    return new MadeTest(
        workspace.juryError(Role.GENERATOR, "the generator " + why, ended, workspace.empty),
        Map.of());
  }

  /** The next run empties the generator's folder. A link could lead to any file of this machine. */
  private Map<String, Path> keepWrittenFiles() throws IOException {
    Map<String, Path> files = new TreeMap<>();
    try (DirectoryStream<Path> written =
        Files.newDirectoryStream(workspace.latestFolder(), STEM + "*")) {
      for (Path file : written) {
        String extension = file.getFileName().toString().substring(STEM.length());
        if (files.size() < MOST_FILES
            && EXTENSION.matcher(extension).matches()
            && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
          files.put(extension, Workspace.copy(file, workspace.answers.file("made." + extension)));
        }
      }
    }
    return files;
  }

  /** See {@link Judge#generateTo}. */
  Optional<String> copyTo(
      JudgeSetup setup,
      List<String> args,
      Optional<String> file,
      Path to,
      Cancellation cancellation)
      throws IOException {
    ProgramExit ended = run(setup, args, cancellation);
    if (!ended.endedWell()) {
      return Optional.of("the generator " + ended.description());
    }
    if (file.isEmpty() && !ended.remark().isEmpty()) {
      return Optional.of("the generator printed nothing, but wrote a file");
    }
    Path made =
        file.map(name -> workspace.latestFolder().resolve(name).normalize())
            .orElse(workspace.input);
    if (file.isPresent()
        && !(Files.isRegularFile(made)
            && made.toRealPath().startsWith(workspace.latestFolder().toRealPath()))) {
      return Optional.of("the generator wrote no file " + file.get());
    }
    Workspace.copy(made, to);
    return Optional.empty();
  }

  /** What it prints goes to {@link Workspace#input}. */
  ProgramExit run(JudgeSetup setup, List<String> args, Cancellation cancellation)
      throws IOException {
    return workspace.runJury(setup, Role.GENERATOR, Arguments.of(args), null, cancellation);
  }
}
