package casestream.packages.model;

import java.nio.file.Path;

/** A package is malformed, or needs something without which its verdicts would be wrong. */
public class PackageException extends Exception {
  private static final long serialVersionUID = 1L;

  public PackageException(Path file, String cause) {
    super(file + ": " + cause);
  }
}
