package casestream.stream.tasks;

import casestream.avro.TextCase;
import casestream.avro.Verdicts;
import java.io.IOException;

/** Makes the tests of a batch of the kind GENERATE. */
public record BatchGenerator(NewInputs inputs) {
  /** A test that fails stops no other. */
  public Verdicts generateAll() throws IOException {
    VerdictsBuilder verdicts = new VerdictsBuilder(inputs.batch(), inputs.texts());
    for (TextCase test : inputs.cases()) {
      verdicts.addMade(inputs.make(test, test.getAnswer() == null));
    }
    verdicts.warn(inputs.judge().takeWarnings());
    return verdicts.build();
  }
}
