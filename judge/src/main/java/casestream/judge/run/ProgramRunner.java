package casestream.judge.run;

import casestream.judge.build.Build;
import casestream.judge.compare.Quoting;
import casestream.sandbox.Cancellation;
import casestream.sandbox.Deletion;
import casestream.sandbox.Descriptor;
import casestream.sandbox.Exit;
import casestream.sandbox.ScratchFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs one process at a time, each in an empty folder. A run that something else may have spoilt is
 * repeated, so that a program is blamed only for what it does itself.
 */
final class ProgramRunner {
  private final ColdStarter cold;
  private final ScratchFolder streams;
  private @Nullable Path latestFolder;

  /** Its input and output files usually lie in {@code streams}. */
  ProgramRunner(ColdStarter cold, ScratchFolder streams) {
    this.cold = cold;
    this.streams = streams;
  }

  /** Runs a program in a new process. */
  ProgramExit run(RunRequest request, Cancellation cancellation) throws IOException {
    Build.Used<ProgramExit> used = attempt(request, cold, cancellation);
    if (used.isIntact() && used.result().exit().mayBeFromOutside()) {
      used = attempt(request, cold, cancellation);
    }
    if (!used.isIntact()) {
      used =
          request
              .executable()
              .build()
              .orElseThrow()
              .repairAndUseAlone(() -> runOnce(request, cold, cancellation), cancellation);
    }
    return used.isIntact()
        ? used.result()
        : used.result().afterChanging("its own files in the build cache");
  }

  /** Runs a program once, whatever comes of it. */
  Build.Used<ProgramExit> attempt(RunRequest request, Starter starter, Cancellation cancellation)
      throws IOException {
    return request.share(() -> runOnce(request, starter, cancellation));
  }

  /** The folder of the latest run, as it left that. */
  Path latestFolder() {
    return Objects.requireNonNull(latestFolder);
  }

  private ProgramExit runOnce(RunRequest request, Starter starter, Cancellation cancellation)
      throws IOException {
    cancellation.check();
    Path folder = starter.freshFolder();
    latestFolder = folder;
    Path stdin = request.stdin();
    Path stdout = request.stdout();
    String inputName = request.files().input();
    boolean readsFile = inputName != null && stdin != null;
    Starter.Prepared process =
        starter.prepare(
            request,
            folder,
            stdin == null || (readsFile && request.underTest())
                ? Descriptor.NOTHING
                : Descriptor.file(stdin),
            Descriptor.file(streams.renew(stdout)));
    List<String> given = request.contents().copyInto(folder);
    if (inputName != null && stdin != null) {
      // A script may have a file or a folder of that name.
      Deletion.delete(folder.resolve(inputName));
      Files.copy(stdin, folder.resolve(inputName));
    }
    boolean isExposed = starter.sharesStreams() && !request.executable().isConfined();
    // A checker reads the input after the program has had it.
    Path watched = request.underTest() && isExposed ? stdin : null;
    List<Object> before = sizeAndTime(watched);
    Exit exit = process.run(cancellation);
    if (isExposed) {
      restoreMode(stdin);
      restoreMode(stdout);
    }
    ProgramExit ended = ProgramExit.of(exit, request.limits(), request.executable());
    if (!before.equals(sizeAndTime(watched))) {
      ended = ended.afterChanging("its input file");
    }
    if (exit.cause() == Exit.Cause.NOT_STARTED || exit.cause() == Exit.Cause.PARENT_KILLED) {
      // Its output may never have been opened, and would be missing or an earlier run's.
      Files.write(stdout, new byte[0]);
    }
    return ended.withRemark(collectOutput(request, folder, given));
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

  /**
   * Puts the output where the request wants it. Returns why it is missing, if that shows; else "".
   */
  private static String collectOutput(RunRequest request, Path folder, List<String> given)
      throws IOException {
    Path stdout = request.stdout();
    String name = request.files().output();
    if (name == null) {
      return stdout.toFile().length() > 0 ? "" : fileInsteadOfOutput(request, folder, given);
    }
    Path written = folder.resolve(name);
    // A link could lead to the answer, and a pipe would never end.
    if (Files.isRegularFile(written, LinkOption.NOFOLLOW_LINKS) && Files.isReadable(written)) {
      Files.copy(written, stdout, StandardCopyOption.REPLACE_EXISTING);
      restoreMode(stdout);
      return "";
    }
    if (!request.underTest()) {
      return "";
    }
    boolean printed = stdout.toFile().length() > 0;
    Files.write(stdout, new byte[0]);
    return "wrote no " + name + (printed ? ", and what it printed does not count" : "");
  }

  private static String fileInsteadOfOutput(RunRequest request, Path folder, List<String> given) {
    Optional<Build> build = request.executable().build();
    return Stream.of(Objects.requireNonNullElse(folder.toFile().list(), new String[0]))
        .filter(
            name ->
                !name.equals(request.files().input())
                    && !given.contains(name)
                    && build.filter(own -> own.has(name)).isEmpty())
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
}
