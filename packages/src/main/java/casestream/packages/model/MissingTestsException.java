package casestream.packages.model;

import java.nio.file.Path;

/** A folder has no tests where they belong, or only half of one, so it may be in another layout. */
public final class MissingTestsException extends PackageException {
  private static final long serialVersionUID = 1L;

  public MissingTestsException(Path file, String cause) {
    super(file, cause);
  }
}
