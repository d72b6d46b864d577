package casestream.packages.model;

import java.util.List;
import java.util.stream.Stream;

/**
 * The arguments in force on a test.
 *
 * @param program those of the submission
 * @param compare those of the checker or the interactor, or the flags of the default comparison
 */
public record TestArgs(List<String> program, List<String> compare, ValidatorArgs validators) {

  public static final TestArgs NONE = new TestArgs(List.of(), List.of(), ValidatorArgs.NONE);

  /** Those of an input validator: its own, and then the submission's. */
  public List<String> of(ProgramSource validator) {
    return Stream.concat(validators.of(validator.name()).stream(), program.stream()).toList();
  }
}
