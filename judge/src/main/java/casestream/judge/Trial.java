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
  /** How much is kept of a text that has no meaningful end, or that is not worth keeping whole. */
  public static final int HEAD_BYTES = 64 << 10;

  /** Whether the program was stopped in the middle of its output. */
  public boolean wasCutOff() {
    return verdict == Verdict.OLE || verdict == Verdict.TLE;
  }

  /** The first 8 bytes of the input's SHA-256, big-endian. */
  public long inputHash() throws IOException {
    return ByteBuffer.wrap(Sha256.of(input)).getLong();
  }

  /** The same trial, with a remark after its detail. */
  public Trial withNote(String note) {
    return new Trial(
        verdict, detail + " (" + note + ")", cpuMicros, peakKib, input, expected, output, stderr);
  }
}
