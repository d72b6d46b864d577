package casestream.judge.build.cache;

import casestream.judge.program.Bundle;
import casestream.sandbox.Cancellation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** What many C and C++ builds use, and the cache makes once. A build must also work without. */
public interface SharedParts {
  /** For building those parts, and the spawner. */
  SharedParts NONE = new SharedParts() {};

  /** The object file that lets a program serve warm runs. */
  default Optional<Path> forkServer(Cancellation cancellation) throws IOException {
    return Optional.empty();
  }

  /** The folder in which a bundle of leading includes has been precompiled, if it has. */
  default Optional<BuildFolder> precompiled(Bundle header, Cancellation cancellation)
      throws IOException {
    return Optional.empty();
  }

  /** Has such a bundle precompiled for later builds, and does not wait for it. */
  default void precompileLater(Bundle header) throws IOException {}
}
