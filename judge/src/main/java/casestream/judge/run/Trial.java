package casestream.judge.run;

import casestream.judge.feedback.JuryFeedback;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * One program judged on one input. Its files exist, perhaps empty, and are valid until the judge's
 * next call.
 *
 * @param output of the last pass. For an interactive problem, the start of what the program wrote
 *     or, once a checker has rejected it, the interactor's output
 * @param stderr about 64 KiB at most: the program's or, for JE, that of whatever is at fault
 * @param transcript empty unless the problem is interactive or has several passes
 */
public record Trial(
    Verdict verdict,
    Diagnosis diagnosis,
    Checking checking,
    long cpuMicros,
    long peakKib,
    Path input,
    Path expected,
    Path output,
    Path stderr,
    Path transcript,
    JuryFeedback feedback) {
  /** How much is kept of a text that has no meaningful end, or that is not worth keeping whole. */
  public static final int HEAD_BYTES = 64 << 10;

  /** Why the verdict is not AC, in one line. */
  public String detail() {
    return diagnosis.detail();
  }

  /** Whether the program was stopped in the middle of its output. */
  public boolean wasCutOff() {
    return verdict == Verdict.OLE || verdict == Verdict.TLE;
  }

  /** The first 8 bytes of the input's SHA-256, big-endian. */
  public long inputHash() throws IOException {
    return hashOf(input);
  }

  /** The same for any file. */
  public static long hashOf(Path input) throws IOException {
    try (InputStream in = Files.newInputStream(input)) {
      return ByteBuffer.wrap(DigestUtils.sha256(in)).getLong();
    }
  }

  /** Whether an output or an answer has nothing but a line end or two. */
  public static boolean isBlank(Path file) throws IOException {
    return file.toFile().length() <= 4
        && Files.readString(file, StandardCharsets.ISO_8859_1).isBlank();
  }

  /** The same trial, with a remark after its detail. */
  public Trial withNote(String note) {
    return withVerdict(verdict, diagnosis.withNote(note), stderr);
  }

  /** The same trial, whose output nothing has checked in full. */
  public Trial asUnchecked() {
    return checking == Checking.DONE ? with(Checking.NOT_ASKED, expected) : this;
  }

  Trial withVerdict(Verdict other, Diagnosis why, Path errors) {
    return new Trial(
        other,
        why,
        checking,
        cpuMicros,
        peakKib,
        input,
        expected,
        output,
        errors,
        transcript,
        feedback);
  }

  Trial with(Checking other, Path answer) {
    return new Trial(
        verdict,
        diagnosis,
        other,
        cpuMicros,
        peakKib,
        input,
        answer,
        output,
        stderr,
        transcript,
        feedback);
  }

  Trial withOutput(Path other) {
    return new Trial(
        verdict,
        diagnosis,
        checking,
        cpuMicros,
        peakKib,
        input,
        expected,
        other,
        stderr,
        transcript,
        feedback);
  }

  Trial withTranscript(Path other) {
    return new Trial(
        verdict, diagnosis, checking, cpuMicros, peakKib, input, expected, output, stderr, other,
        feedback);
  }

  Trial withFeedback(JuryFeedback other) {
    return new Trial(
        verdict,
        diagnosis,
        checking,
        cpuMicros,
        peakKib,
        input,
        expected,
        output,
        stderr,
        transcript,
        other);
  }

  /** This pass as the trial of all passes so far, which has the most that any of them used. */
  Trial after(Trial earlier) {
    return new Trial(
        verdict,
        diagnosis,
        checking,
        Math.max(cpuMicros, earlier.cpuMicros),
        Math.max(peakKib, earlier.peakKib),
        earlier.input,
        expected,
        output,
        stderr,
        transcript,
        feedback);
  }
}
