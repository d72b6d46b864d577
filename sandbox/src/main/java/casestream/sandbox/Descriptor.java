package casestream.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;

/** What a process's standard input or output is connected to. */
public sealed interface Descriptor {
  /** An empty input, or an output that nobody reads. */
  Descriptor NOTHING = file(Path.of("/dev/null"));

  /** The absolute path that the process opens. */
  Path path();

  /** A file. As an output it is emptied first, and is held to the output limit. */
  static Descriptor file(Path path) {
    return new RegularFile(path.toAbsolutePath());
  }

  /** Makes a named pipe, which can serve one launch after another. */
  static Descriptor pipe(Path path) throws IOException {
    Pipe pipe = new Pipe(path.toAbsolutePath());
    Process mkfifo =
        new ProcessBuilder("mkfifo", pipe.path().toString()).redirectErrorStream(true).start();
    String complaint = new String(mkfifo.getInputStream().readAllBytes(), UTF_8).strip();
    if (mkfifo.onExit().join().exitValue() != 0) {
      throw new IOException("cannot make a pipe: " + complaint);
    }
    return pipe;
  }

  /** See {@link Descriptor#file}. */
  record RegularFile(Path path) implements Descriptor {}

  /** A named pipe. No output limit applies to it. */
  record Pipe(Path path) implements Descriptor {}
}
