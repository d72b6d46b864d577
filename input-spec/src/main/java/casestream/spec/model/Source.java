package casestream.spec.model;

/** The line of a spec, or the option, that something was written in. */
public record Source(String file, int line, String text) {
  /** A fault in this line. */
  public SpecException error(String cause) {
    return new SpecException(place() + ": " + cause);
  }

  /** {@code FILE:LINE}. */
  public String place() {
    return file + ":" + line;
  }

  /** The text in quotes and where it stands, for a message about an input. */
  public String cite() {
    return "'" + text + "' (" + place() + ")";
  }
}
