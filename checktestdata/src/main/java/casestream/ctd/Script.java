package casestream.ctd;

import casestream.ctd.run.Execution;
import casestream.ctd.run.Rejection;
import casestream.ctd.syntax.ScriptParser;
import casestream.ctd.syntax.ScriptSyntaxException;
import casestream.ctd.value.ScriptFault;

/**
 * A well-formed Checktestdata script. One thread at a time may use it, for any number of inputs.
 */
public final class Script {
  private final ScriptParser.Parsed parsed;

  private Script(ScriptParser.Parsed parsed) {
    this.parsed = parsed;
  }

  /**
   * Takes the bytes of a file, which may have a UTF-8 byte order mark and CR LF or CR line ends.
   */
  public static Script parse(byte[] source) throws ScriptSyntaxException {
    return new Script(ScriptParser.parse(source));
  }

  /** A script may loop for ever or fill the memory, so a user's is run in a process of its own. */
  public Validation validate(byte[] input) {
    Execution execution = new Execution(parsed.names(), input);
    try {
      parsed.commands().run(execution);
      return new Validation(Validation.Status.ACCEPTED, "");
    } catch (Rejection e) {
      return new Validation(
          Validation.Status.REJECTED, e.getMessage() + " (script line " + execution.line() + ")");
    } catch (ScriptFault e) {
      return new Validation(
          Validation.Status.SCRIPT_FAULT,
          "script line " + execution.line() + ": " + e.getMessage());
    }
  }
}
