package casestream.ctd;

import casestream.ctd.syntax.ScriptSyntaxException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Arrays;

/** One run of a validator's process, from its streams to its exit code. */
public final class ValidatorRun {
  public static final int ACCEPTED = 0;

  /** A JVM that fails exits with 1, so that code cannot stand for a rejection. */
  public static final int REJECTED = 43;

  public static final int SCRIPT_FAULT = 3;

  private static final int CHUNK_BYTES = 1 << 16;

  private ValidatorRun() {}

  /** Returns the exit code, and prints the reason for any but {@link #ACCEPTED}. */
  public static int check(String scriptFile, InputStream input, PrintStream reasons)
      throws IOException {
    Validation validation;
    try (InputStream source = new FileInputStream(scriptFile)) {
      validation = Script.parse(source.readAllBytes()).validate(readWhole(input));
    } catch (ScriptSyntaxException e) {
      validation = new Validation(Validation.Status.SCRIPT_FAULT, "script " + e.getMessage());
    }
    if (validation.status() == Validation.Status.ACCEPTED) {
      return ACCEPTED;
    }
    reasons.println(validation.message());
    return validation.status() == Validation.Status.REJECTED ? REJECTED : SCRIPT_FAULT;
  }

  /** Holds a file's bytes once, where {@code readAllBytes} would hold them twice. */
  private static byte[] readWhole(InputStream input) throws IOException {
    byte[] start = new byte[input.available()];
    int size = 0;
    for (int count = 1; count > 0; size += count) {
      count = input.readNBytes(start, size, Math.min(CHUNK_BYTES, start.length - size));
    }
    byte[] rest = input.readAllBytes();
    if (size == start.length && rest.length == 0) {
      return start;
    }
    byte[] whole = Arrays.copyOf(start, size + rest.length);
    System.arraycopy(rest, 0, whole, size, rest.length);
    return whole;
  }
}
