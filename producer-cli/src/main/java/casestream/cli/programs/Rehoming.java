package casestream.cli.programs;

import casestream.avro.BlobRef;
import casestream.avro.ProgramRef;
import casestream.avro.Text;
import casestream.cli.publish.Publication;
import casestream.stream.topics.Texts;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Copies blobs into a replay, once each, so that it stays whole when the original is pruned. */
public final class Rehoming {
  private final Publication run;
  private final Map<String, BlobRef> copiesByHash = new HashMap<>();

  /** The copies belong to {@code run}. */
  public Rehoming(Publication run) {
    this.run = run;
  }

  Text text(Text old) throws IOException {
    return old.getContent() instanceof BlobRef blob ? new Text(copy(blob)) : old;
  }

  ProgramRef program(ProgramRef old) throws IOException {
    return new ProgramRef(old.getName(), copy(old.getSource()));
  }

  @Nullable ProgramRef programIfAny(@Nullable ProgramRef old) throws IOException {
    return old == null ? null : program(old);
  }

  private BlobRef copy(BlobRef blob) throws IOException {
    BlobRef copy = copiesByHash.get(blob.getSha256().toString());
    if (copy == null) {
      Texts texts = run.connection().texts();
      Path file = Files.createTempFile("casestream-", ".blob");
      try (InputStream in = Files.newInputStream(texts.save(new Text(blob), file))) {
        copy = texts.putBlob(run.run(), in);
      } finally {
        Files.delete(file);
      }
      copiesByHash.put(blob.getSha256().toString(), copy);
    }
    return copy;
  }
}
