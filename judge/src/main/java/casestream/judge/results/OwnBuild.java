package casestream.judge.results;

import casestream.judge.build.tools.FileStamps;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Identifies the code of casestream that this process runs, since other code may judge otherwise.
 */
final class OwnBuild {
  /** If the code cannot be identified, no other process has the same value. */
  static final String IDENTITY = identify();

  private OwnBuild() {}

  private static String identify() {
    try {
      List<Path> files = files();
      Instant started = Instant.ofEpochMilli(ManagementFactory.getRuntimeMXBean().getStartTime());
      // A file that was replaced meanwhile may not be the one that this process has loaded.
      if (files.isEmpty()
          || files.stream().anyMatch(file -> FileStamps.changedSince(file, started))) {
        return UUID.randomUUID().toString();
      }
      return DigestUtils.sha256Hex(
          Runtime.version() + " " + files.stream().map(FileStamps::of).toList());
    } catch (IOException | URISyntaxException unknown) {
      return UUID.randomUUID().toString();
    }
  }

  /** The jars, or the class files and resources, of every module. */
  private static List<Path> files() throws IOException, URISyntaxException {
    List<Path> files = new ArrayList<>();
    for (URL root : Collections.list(OwnBuild.class.getClassLoader().getResources("casestream"))) {
      if (root.openConnection() instanceof JarURLConnection jar) {
        files.add(Path.of(jar.getJarFileURL().toURI()));
      } else {
        files.addAll(FileStamps.tree(Path.of(root.toURI())));
      }
    }
    return files;
  }
}
