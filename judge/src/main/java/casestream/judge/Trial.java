package casestream.judge;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/**
 * One judged run. Its files exist, perhaps empty, and are valid until the judge's next call.
 *
 * @param detail why the verdict is not AC, in one line
 * @param stderr about 64 KiB at most: the program's or, for JE, that of whatever is at fault
 */
public record Trial(
    Verdict verdict,
    String detail,
    long cpuMicros,
    long peakKib,
    Path input,
    Path expected,
    Path output,
    Path stderr) {
  /** The first 8 bytes of the input's SHA-256, big-endian. */
  public long inputHash() throws IOException {
    return ByteBuffer.wrap(Sha256.of(input)).getLong();
  }

  Trial withNote(String note) {
    return new Trial(
        verdict, detail + " (" + note + ")", cpuMicros, peakKib, input, expected, output, stderr);
  }
}
