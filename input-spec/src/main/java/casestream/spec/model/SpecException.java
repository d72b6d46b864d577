package casestream.spec.model;

/** A fault in a spec. The message is {@code FILE:LINE: cause}, ready to be shown. */
public final class SpecException extends RuntimeException {
  private static final long serialVersionUID = 1;

  SpecException(String message) {
    super(message);
  }
}
