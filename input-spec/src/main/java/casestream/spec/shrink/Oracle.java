package casestream.spec.shrink;

import casestream.spec.input.Input;
import java.io.IOException;

/** Tries an input on the program. It ends the search by throwing. */
@FunctionalInterface
public interface Oracle {
  /** Whether the program fails on this legal input as it did on the original. */
  boolean fails(Input candidate) throws IOException;
}
