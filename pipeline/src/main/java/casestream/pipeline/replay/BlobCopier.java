package casestream.pipeline.replay;

import casestream.avro.BlobRef;
import casestream.avro.ProgramRef;
import casestream.avro.Text;
import casestream.stream.tasks.TestConditions;
import casestream.stream.topics.TextStore;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Copies blobs into a replay, once each, so that it stays whole when the original is pruned. */
final class BlobCopier {
  private final Copying copying;
  private final Map<String, BlobRef> copiesByHash = new HashMap<>();

  private interface Copying {
    BlobRef copy(BlobRef blob) throws IOException;
  }

  /** The copies belong to {@code run}. */
  BlobCopier(TextStore texts, String run) {
    this(blob -> store(blob, texts, run));
  }

  private BlobCopier(Copying copying) {
    this.copying = copying;
  }

  /** One that stores nothing, for batches that will not be sent. */
  static BlobCopier forRehearsal() {
    return new BlobCopier(blob -> blob);
  }

  Text text(Text old) throws IOException {
    return old.getContent() instanceof BlobRef blob ? new Text(copy(blob)) : old;
  }

  ProgramRef program(ProgramRef old) throws IOException {
    return new ProgramRef(old.getName(), copy(old.getSource()));
  }

  TestConditions conditions(TestConditions old) throws IOException {
    Map<String, Text> files = new HashMap<>();
    for (Map.Entry<String, Text> file : old.testFiles().entrySet()) {
      files.put(file.getKey(), text(file.getValue()));
    }
    return old.withTestFiles(files);
  }

  private BlobRef copy(BlobRef blob) throws IOException {
    BlobRef copy = copiesByHash.get(blob.getSha256().toString());
    if (copy == null) {

      copy = copying.copy(blob);
      copiesByHash.put(blob.getSha256().toString(), copy);
    }
    return copy;
  }

  private static BlobRef store(BlobRef blob, TextStore texts, String run) throws IOException {
    Path file = Files.createTempFile("casestream-", ".blob");
    try (InputStream in = Files.newInputStream(texts.save(new Text(blob), file))) {
      return texts.putBlob(run, in);
    } finally {
      Files.delete(file);
    }
  }
}
