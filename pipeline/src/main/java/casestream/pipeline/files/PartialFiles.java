package casestream.pipeline.files;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;

/** Names unfinished files after their process, so that those of a killed one can be removed. */
public final class PartialFiles {
  private static final Pattern NAME = Pattern.compile("\\.casestream-([0-9]{1,18})-[0-9]+\\.part");

  /** Starts at the clock, so that a process that inherits an id does not inherit names. */
  private static final AtomicLong COUNTER = new AtomicLong(System.currentTimeMillis());

  private PartialFiles() {}

  public static Path newName(Path folder) {
    return folder.resolve(
        ".casestream-" + ProcessHandle.current().pid() + "-" + COUNTER.incrementAndGet() + ".part");
  }

  public static void sweep(Path folder) throws IOException {
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, ".casestream-*.part")) {
      for (Path entry : entries) {
        Matcher name = NAME.matcher(entry.getFileName().toString());
        if (name.matches() && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
          PathUtils.delete(entry);
        }
      }
    }
  }
}
