package casestream.pipeline.files;

import casestream.avro.Opened;
import java.util.Locale;

/** What the output of an input is called: the input's own name, with another extension. */
public enum OutputNames {
  OUT,
  ANS;

  /** Those of a stored run. */
  public static OutputNames of(Opened run) {
    return run.getAnsFiles() ? ANS : OUT;
  }

  public String of(String input) {
    int dot = input.lastIndexOf('.');
    return (dot > input.lastIndexOf('/') + 1 ? input.substring(0, dot) : input)
        + "."
        + name().toLowerCase(Locale.ROOT);
  }
}
