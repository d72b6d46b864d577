package casestream.sandbox;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that one process is started with. Its standard error is always captured, in {@link
 * Exit#stderr}.
 *
 * @param words the path of the executable, then its arguments
 * @param folder its working directory
 * @param confinement null if it may do whatever the user may
 */
public record Launch(
    List<String> words,
    Path folder,
    Environment environment,
    Descriptor stdin,
    Descriptor stdout,
    ResourceLimits limits,
    @Nullable Confinement confinement) {

  /** Those of its streams that are pipes. */
  List<Descriptor> pipes() {
    return Stream.of(stdin, stdout).filter(Descriptor.Pipe.class::isInstance).toList();
  }
}
