package casestream.judge.program;

/** A program cannot be made runnable. The message is for the user. */
public final class BuildException extends Exception {
  private static final long serialVersionUID = 1;

  private final boolean compileError;

  private BuildException(String message, boolean compileError) {
    super(message);
    this.compileError = compileError;
  }

  public static BuildException compileError(String message) {
    return new BuildException(message, true);
  }

  public static BuildException unavailable(String message) {
    return new BuildException(message, false);
  }

  /** Whether the source is at fault, rather than a missing file, compiler or language. */
  public boolean isCompileError() {
    return compileError;
  }
}
