package casestream.sandbox.dialogue;

import casestream.sandbox.Deletion;
import casestream.sandbox.Descriptor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** The standard input and output of one party. They serve one dialogue after another. */
public record Pipes(Descriptor stdin, Descriptor stdout) {
  /** Those of a party in a folder. They are made if they are new, or a process has removed them. */
  public static Pipes in(Path folder, String party) throws IOException {
    return new Pipes(at(folder.resolve(party + "-in")), at(folder.resolve(party + "-out")));
  }

  private static Descriptor at(Path path) throws IOException {
    if (Files.isReadable(path)
        && Files.isWritable(path)
        && Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS)
            .isOther()) {
      return new Descriptor.Pipe(path.toAbsolutePath());
    }
    Deletion.delete(path);
    return Descriptor.pipe(path);
  }
}
