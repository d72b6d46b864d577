package casestream.pipeline.harden;

import casestream.judge.program.Program;
import casestream.judge.run.GeneratorCall;
import casestream.packages.model.TestArgs;
import casestream.pipeline.programs.SpecChoice;
import java.util.List;

/**
 * Where some of the inputs of a search come from, and where a test made of one belongs.
 *
 * @param name for people; no other has the same
 * @param group a path under {@code data/}
 * @param args those in force in that group
 */
record InputOrigin(String name, Maker maker, String group, TestArgs args) {
  /** What makes the inputs. */
  sealed interface Maker {}

  record BySpec(SpecChoice.Loaded spec) implements Maker {}

  /** One of {@code args} has {@link GeneratorCall#SEED}. */
  record ByGenerator(Program program, List<String> args) implements Maker {}

  InputOrigin with(TestArgs others) {
    return new InputOrigin(name, maker, group, others);
  }

  /** The seed that a generator gets for the case at an index, from 0. */
  static long seedAt(long first, long index) {
    return Math.floorMod(first + index, GeneratorCall.SEEDS);
  }
}
