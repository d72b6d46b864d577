package casestream.judge.program;

/** The user's file of languages cannot be used. The message names its place and the cause. */
public final class LanguageFileException extends RuntimeException {
  private static final long serialVersionUID = 1;

  LanguageFileException(String place, String cause) {
    super(place + ": " + cause);
  }
}
