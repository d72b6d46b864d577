package casestream.pipeline.messages;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Words for I/O errors, several of which carry nothing but a path. */
public final class IoErrors {
  private IoErrors() {}

  /** Why it failed, without the path. */
  public static String reason(IOException e) {
    if (e instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (e instanceof FileAlreadyExistsException clash) {
      return clash.getFile() + " is in the way";
    }
    String reason = e instanceof FileSystemException f ? f.getReason() : e.getMessage();
    return reason == null ? e.toString() : reason;
  }

  /** Why it failed, after the path if there is one. */
  public static String describe(IOException e) {
    return e instanceof FileSystemException f ? f.getFile() + ": " + reason(e) : reason(e);
  }

  /** The same for an error that had to leave a stream or a callback. */
  public static String describe(UncheckedIOException e) {
    return describe(Objects.requireNonNull(e.getCause()));
  }
}
