package casestream.pipeline.samples;

import casestream.judge.program.BuildException;
import casestream.judge.program.Languages;
import casestream.judge.program.Program;
import casestream.judge.program.ShellCommand;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.programs.CompilerFlags;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The state of every file that a test depends on. Two snapshots differ if one of those was saved
 * between them. Files are looked up by name each time, so a save by rename is a save like another.
 */
record Snapshot(List<Object> facts) {
  @FunctionalInterface
  private interface Look {
    Object get() throws IOException, BuildException;
  }

  static Snapshot of(TestRequest request) {
    return new Snapshot(
        List.of(
            orFault(() -> ofProgram(request.program(), request.flags())),
            orFault(() -> ofJury(request)),
            orFault(
                () ->
                    stamps(
                        TestService.filesOf(
                            SampleSearch.require(request.program(), request.folder()))))));
  }

  /** A file that is missing or half saved is one more state, which the test itself reports. */
  private static Object orFault(Look look) {
    try {
      return look.get();
    } catch (IOException | UncheckedIOException | BuildException | BadInputException fault) {
      return fault.toString();
    }
  }

  private static Object ofJury(TestRequest request) throws IOException, BuildException {
    List<Object> states = new ArrayList<>();
    for (String spec : TestService.juryOf(request).values()) {
      states.add(ofProgram(spec, request.flags().forJury()));
    }
    return states;
  }

  private static Object ofProgram(String spec, CompilerFlags flags)
      throws IOException, BuildException {
    Optional<Path> file = Program.fileOf(spec);
    if (file.isEmpty()) {
      return ofCommand(spec);
    }
    if (Files.isDirectory(file.get())) {
      return hashOf(spec, flags);
    }
    // The hash covers local headers and modules, and the stamp a save that changes nothing.
    return List.of(
        stamps(List.of(file.get())),
        flags.language().isPresent() || isSource(file.get().toString()) ? hashOf(spec, flags) : "");
  }

  private static String hashOf(String spec, CompilerFlags flags)
      throws IOException, BuildException {
    return Program.load(spec, flags.all(), flags.language(), file -> false).hash();
  }

  /** Its executable and the sources that it names. It may itself write any other file. */
  private static Object ofCommand(String command) throws IOException {
    List<String> words = new ShellCommand(command).words();
    return stamps(
        words.stream()
            .filter(word -> new File(word).isFile())
            .filter(word -> word.equals(words.get(0)) || isSource(word))
            .map(Path::of)
            .toList());
  }

  private static boolean isSource(String name) {
    return Languages.ofSource(name).isPresent();
  }

  private static List<Object> stamps(List<Path> files) throws IOException {
    List<Object> stamps = new ArrayList<>();
    for (Path file : files) {
      stamps.add(List.of(file, Files.readAttributes(file, "unix:ino,size,lastModifiedTime")));
    }
    return stamps;
  }
}
