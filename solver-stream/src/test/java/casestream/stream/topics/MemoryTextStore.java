package casestream.stream.topics;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.avro.BlobRef;
import casestream.avro.ProgramRef;
import casestream.avro.Text;
import casestream.judge.program.Program;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;

/** Keeps blobs in a list. Unlike the real store, it checks no hash when it reads one. */
public final class MemoryTextStore implements TextStore {
  /** The run that each blob was stored for. */
  public final List<String> owners = new ArrayList<>();

  private final List<byte[]> blobs = new ArrayList<>();

  @Override
  public BlobRef putBlob(String run, InputStream content) throws IOException {
    byte[] bytes = content.readAllBytes();
    owners.add(run);
    blobs.add(bytes);
    return new BlobRef(0, blobs.size() - 1L, 1, (long) bytes.length, DigestUtils.sha256Hex(bytes));
  }

  @Override
  public void copyBlob(BlobRef blob, OutputStream out) throws IOException {
    out.write(blobs.get((int) blob.getFirstOffset()));
  }

  /** Stores a command line as a program of the run "original". */
  public ProgramRef command(String line) throws Exception {
    byte[] bundle = Program.load(line, List.of()).bundle();
    return new ProgramRef(line, putBlob("original", new ByteArrayInputStream(bundle)));
  }

  public String string(Text text) throws IOException {
    return new String(read(text), UTF_8);
  }

  public static Text inline(String text) {
    return TextStore.inline(text.getBytes(UTF_8));
  }
}
