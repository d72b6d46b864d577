package casestream.judge.build.builders;

import casestream.sandbox.ResourceLimits;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What an {@link Invocation} is told about one run. */
public interface RunFacts {
  List<String> args();

  /** An empty folder that the run may use. */
  Path folder();

  ResourceLimits limits();

  /** Whether it keeps the limits of its language, such as Python's on recursion. */
  boolean asOnAJudge();

  /** These words, and then the arguments. */
  default List<String> after(List<String> words) {
    return Stream.concat(words.stream(), args().stream()).toList();
  }
}
