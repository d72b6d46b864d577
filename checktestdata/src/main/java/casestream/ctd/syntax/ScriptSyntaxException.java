package casestream.ctd.syntax;

/** A script is malformed. The message starts with the line. */
public final class ScriptSyntaxException extends Exception {
  private static final long serialVersionUID = 1;

  ScriptSyntaxException(int line, String reason) {
    super("line " + line + ": " + reason);
  }
}
