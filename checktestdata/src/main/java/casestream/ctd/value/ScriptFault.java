package casestream.ctd.value;

/** A running script cannot go on, by a mistake of its own. This says nothing about the input. */
public final class ScriptFault extends RuntimeException {
  private static final long serialVersionUID = 1;

  public ScriptFault(String message) {
    super(message, null, false, false);
  }
}
