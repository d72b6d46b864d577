package casestream.stream.tasks;

import casestream.avro.CaseBatch;
import casestream.avro.SeedRange;
import casestream.avro.TextCase;
import casestream.avro.Verdicts;
import casestream.judge.answers.Entrant;
import casestream.judge.answers.SharedInput;
import casestream.judge.run.Checking;
import casestream.judge.run.Judge;
import casestream.judge.run.Role;
import casestream.judge.run.Trial;
import casestream.judge.run.Verdict;
import casestream.judge.spec.SpecJudge;
import casestream.stream.payloads.CaseNumbers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Judges all the programs of a batch of the kind HARDEN on each of its inputs. A failure here is
 * only a suspicion, since the answer comes from one of those programs.
 */
public final class BatchHardener {
  private final NewInputs inputs;
  private final Optional<SpecJudge> spec;
  private final PassedInputs passed;
  private final Entrant solver;

  /** One that fails is left out of the rest of the batch, since it may be slow to fail. */
  private final List<Entrant> unbeaten = new ArrayList<>();

  private final VerdictsBuilder verdicts;

  /** The task's own program gives the answers. */
  public BatchHardener(
      NewInputs inputs, Optional<SpecJudge> spec, List<Entrant> others, PassedInputs passed) {
    this.passed = passed;
    this.inputs = inputs;
    this.spec = spec;
    solver =
        new Entrant(
            inputs.batch().getTask().getProgram().getName().toString(),
            inputs.setup().get(Role.PROGRAM));
    unbeaten.add(solver);
    unbeaten.addAll(others);
    verdicts = new VerdictsBuilder(inputs.batch(), inputs.texts());
  }

  /** The inputs are the cases of the task's spec, or else text cases. */
  public Verdicts judgeAll() throws IOException {
    Judge judge = inputs.judge();
    if (inputs.batch().getPayload() instanceof SeedRange seeds) {
      new CaseNumbers(inputs.batch().getFiles()).requireSize(seeds.getCount());
      BatchJudge.require(
          spec.isPresent() && seeds.getFirst() >= 0 && seeds.getCount() <= BatchJudge.MOST_SEEDS,
          "seeds need a spec, and are at most " + BatchJudge.MOST_SEEDS + " numbers from 0");
      for (int i = 0; i < seeds.getCount(); i++) {
        Path input = spec.orElseThrow().inputAt(judge, seeds.getFirst() + i);
        judgeIfLegal(judge.completeTest(inputs.setup(), input, false, inputs.cancellation()));
      }
    } else {
      for (TextCase test : inputs.cases()) {
        judgeIfLegal(inputs.make(test, false).trial());
      }
    }
    verdicts.warn(judge.takeWarnings());
    return verdicts.build();
  }

  private void judgeIfLegal(Trial made) throws IOException {
    if (made.verdict() != Verdict.AC) {
      verdicts.addDropped(made);
      if (made.checking() != Checking.INPUT_REJECTED) {
        verdicts.warn("NOT_MADE", "some inputs are dropped, because " + made.detail());
      }
      return;
    }
    verdicts.beginShared(made);
    CaseBatch batch = inputs.batch();
    PassedInputs.Key key =
        new PassedInputs.Key(
            batch.getRun().toString(),
            batch.getFiles().get(0).getName().toString(),
            made.inputHash());
    if (!passed.has(key) && judgeEach(made.input())) {
      passed.add(key);
    }
  }

  /** Returns whether every program of the task was judged, and passed. */
  private boolean judgeEach(Path input) throws IOException {
    Judge judge = inputs.judge();
    SharedInput test =
        new SharedInput(judge, inputs.setup().withTimeMargin(), input, inputs.cancellation());
    Optional<Trial> unanswered = test.answerBy(solver, judge.answerFile());
    if (unanswered.isPresent()) {
      verdicts.addShared(solver.name(), unanswered.get());
      return false;
    }
    for (Entrant entrant : List.copyOf(unbeaten)) {
      Trial trial = test.judgeBy(judge.answerFile(), entrant);
      boolean restsOnAnswer = trial.verdict() == Verdict.WA || trial.verdict() == Verdict.JE;
      verdicts.addShared(
          entrant.name(),
          restsOnAnswer ? trial.withNote("by the answer of " + solver.name()) : trial);
      if (trial.verdict() != Verdict.AC) {
        unbeaten.remove(entrant);
      } else if (trial.cpuMicros() > inputs.setup().limits().cpuMicros()) {
        verdicts.warn(
            "SLOW " + entrant.name(),
            entrant.name()
                + " went over the time limit on a legal input, but by too little for a test that fails it every time");
      }
    }
    return unbeaten.size() > inputs.batch().getTask().getOthers().size();
  }
}
