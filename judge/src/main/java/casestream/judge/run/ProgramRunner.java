package casestream.judge.run;

import casestream.judge.build.Build;
import casestream.judge.build.BuildCache;
import casestream.judge.build.Call;
import casestream.judge.build.Executable;
import casestream.judge.compare.Quoting;
import casestream.sandbox.Cancellation;
import casestream.sandbox.Deletion;
import casestream.sandbox.Descriptor;
import casestream.sandbox.Exit;
import casestream.sandbox.Launch;
import casestream.sandbox.ResourceLimits;
import casestream.sandbox.ScratchFolder;
import casestream.sandbox.Spawner;
import casestream.sandbox.WorkFolder;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs one process at a time, each in an empty folder. A run that something else may have spoilt is
 * repeated, so that a program is blamed only for what it does itself.
 */
final class ProgramRunner implements Closeable {
  private final BuildCache builds;
  private final ScratchFolder streams;
  private final WorkFolder workFolder;
  private @Nullable Spawner spawner;

  /**
   * The arguments of a run: some files, then its working folder if it is asked for, then some
   * words.
   */
  record Arguments(List<Path> files, boolean namesFolder, List<String> words) {
    static final Arguments NONE = of(List.of());

    static Arguments of(List<String> words) {
      return new Arguments(List.of(), false, words);
    }

    private List<String> in(Path folder) {
      List<String> all = new ArrayList<>();
      files.forEach(file -> all.add(file.toAbsolutePath().toString()));
      if (namesFolder) {
        all.add(folder + "/");
      }
      all.addAll(words);
      return all;
    }
  }

  /**
   * One run.
   *
   * @param stdin null for an empty one
   * @param stdout gets its output, from wherever it wrote that
   * @param underTest whether it is held to what a real judge allows. Any other program keeps its
   *     standard streams beside the problem's files
   */
  record Request(
      Executable executable,
      Arguments args,
      @Nullable Path stdin,
      Path stdout,
      ResourceLimits limits,
      ProblemFiles files,
      boolean underTest) {}

  /** Its input and output files usually lie in {@code streams}. */
  ProgramRunner(BuildCache builds, ScratchFolder streams) throws IOException {
    this.builds = builds;
    this.streams = streams;
    workFolder = new WorkFolder(streams);
  }

  ProgramExit run(Request request, Cancellation cancellation) throws IOException {
    Optional<Build> build = request.executable.build();
    Build.Use<ProgramExit> attempt = () -> attempt(request, cancellation);
    Build.Used<ProgramExit> used = share(build, attempt);
    if (used.isIntact() && used.result().exit().mayBeFromOutside()) {
      used = share(build, attempt);
    }
    if (!used.isIntact()) {
      used = build.orElseThrow().repairAndUseAlone(attempt, cancellation);
    }
    return used.isIntact()
        ? used.result()
        : used.result().afterChanging("its own files in the build cache");
  }

  /** A file that the latest run may have left in its folder. */
  Path leftBehind(String name) {
    return workFolder.current().resolve(name);
  }

  private static Build.Used<ProgramExit> share(
      Optional<Build> build, Build.Use<ProgramExit> attempt) throws IOException {
    return build.isPresent() ? build.get().share(attempt) : new Build.Used<>(attempt.run(), true);
  }

  private ProgramExit attempt(Request request, Cancellation cancellation) throws IOException {
    cancellation.check();
    Path folder = workFolder.fresh();
    Path stdin = request.stdin;
    Path stdout = request.stdout;
    String inputName = request.files.input();
    boolean readsFile = inputName != null && stdin != null;
    Launch launch =
        request.executable.launch(
            new Call(
                request.args.in(folder),
                request.args.files,
                folder,
                request.limits,
                request.underTest),
            stdin == null || (readsFile && request.underTest)
                ? Descriptor.NOTHING
                : Descriptor.file(stdin),
            Descriptor.file(streams.renew(stdout)));
    if (inputName != null && stdin != null) {
      // A script may have a file or a folder of that name.
      Deletion.delete(folder.resolve(inputName));
      Files.copy(stdin, folder.resolve(inputName));
    }
    // A checker reads the input after the program has had it.
    Path watched = request.underTest && !request.executable.isConfined() ? stdin : null;
    List<Object> before = sizeAndTime(watched);
    Exit exit = spawn(launch, cancellation);
    if (!request.executable.isConfined()) {
      restoreMode(stdin);
      restoreMode(stdout);
    }
    ProgramExit ended = ProgramExit.of(exit, request.limits, request.executable);
    if (!before.equals(sizeAndTime(watched))) {
      ended = ended.afterChanging("its input file");
    }
    if (exit.cause() == Exit.Cause.NOT_STARTED || exit.cause() == Exit.Cause.PARENT_KILLED) {
      // Its output may never have been opened, and would be missing or an earlier run's.
      Files.write(stdout, new byte[0]);
    }
    return ended.withRemark(collectOutput(request, folder, stdout));
  }

  /** Empty for no file, and for one that is missing. */
  private static List<Object> sizeAndTime(@Nullable Path file) {
    if (file == null) {
      return List.of();
    }
    try {
      BasicFileAttributes found = Files.readAttributes(file, BasicFileAttributes.class);
      return List.of(found.size(), found.lastModifiedTime());
    } catch (IOException missing) {
      return List.of();
    }
  }

  private Exit spawn(Launch launch, Cancellation cancellation) throws IOException {
    if (spawner == null) {
      spawner = builds.spawner(cancellation);
    }
    Spawner used = spawner;
    // Whatever goes wrong, the next run asks the cache again, which checks the spawner's own build.
    spawner = null;
    try {
      Exit exit = used.run(launch, cancellation);
      spawner = exit.cause() == Exit.Cause.PARENT_KILLED ? null : used;
      return exit;
    } finally {
      if (spawner == null) {
        used.close();
      }
    }
  }

  /** Through its descriptors, a program can take away our right to use these files again. */
  private static void restoreMode(@Nullable Path stream) {
    File file = stream == null ? null : stream.toFile();
    if (file != null
        && !(file.canRead() && file.canWrite())
        && ScratchFolder.isScratch(file.toPath())) {
      file.setReadable(true);
      file.setWritable(true);
    }
  }

  /** Puts the output at {@code stdout}. Returns why it is missing, if that shows; else "". */
  private static String collectOutput(Request request, Path folder, Path stdout)
      throws IOException {
    String name = request.files.output();
    if (name == null) {
      return stdout.toFile().length() > 0 ? "" : fileInsteadOfOutput(request, folder);
    }
    Path written = folder.resolve(name);
    // A link could lead to the answer, and a pipe would never end.
    if (Files.isRegularFile(written, LinkOption.NOFOLLOW_LINKS) && Files.isReadable(written)) {
      Files.copy(written, stdout, StandardCopyOption.REPLACE_EXISTING);
      restoreMode(stdout);
      return "";
    }
    if (!request.underTest) {
      return "";
    }
    boolean printed = stdout.toFile().length() > 0;
    Files.write(stdout, new byte[0]);
    return "wrote no " + name + (printed ? ", and what it printed does not count" : "");
  }

  private static String fileInsteadOfOutput(Request request, Path folder) {
    Optional<Build> build = request.executable.build();
    return Stream.of(Objects.requireNonNullElse(folder.toFile().list(), new String[0]))
        .filter(
            name ->
                !name.equals(request.files.input()) && build.filter(own -> own.has(name)).isEmpty())
        .filter(
            name ->
                new File(folder.toFile(), name).isFile()
                    && new File(folder.toFile(), name).length() > 0)
        .sorted()
        .findFirst()
        .map(
            name ->
                "printed nothing, but wrote the file %s; if the problem has files for input and output, name them with --input-file and --output-file"
                    .formatted(Quoting.line(name)))
        .orElse("");
  }

  @Override
  public void close() throws IOException {
    try (workFolder) {
      if (spawner != null) {
        spawner.close();
      }
    }
  }
}
