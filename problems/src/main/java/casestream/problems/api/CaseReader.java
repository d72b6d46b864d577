package casestream.problems.api;

import casestream.problems.text.InputException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Streams the cases of one input, holding one at a time. */
@FunctionalInterface
public interface CaseReader<C> {
  /** The next case, or null once the input has ended where it should. */
  @Nullable C next() throws IOException, InputException;
}
