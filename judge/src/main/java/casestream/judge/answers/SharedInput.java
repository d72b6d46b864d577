package casestream.judge.answers;

import casestream.judge.run.Convention;
import casestream.judge.run.Judge;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import casestream.judge.run.Trial;
import casestream.judge.run.Verdict;
import casestream.sandbox.Cancellation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;

/**
 * One legal input on which several programs are run.
 *
 * @param setup needs no {@link Role#PROGRAM}
 */
public record SharedInput(Judge judge, JudgeSetup setup, Path input, Cancellation cancellation) {
  /** True for an ICPC problem that is interactive or has several passes. */
  public static boolean hasEmptyAnswers(JudgeSetup setup) {
    return (setup.has(Role.INTERACTOR) && setup.convention() == Convention.ICPC)
        || setup.conditions().passes() > 1;
  }

  /**
   * Has a program write the answer file. Where that is empty, the program is not run.
   *
   * @return the trial, if the program failed
   */
  public Optional<Trial> answerBy(Entrant solver, Path answer) throws IOException {
    if (hasEmptyAnswers(setup)) {
      Files.write(answer, new byte[0]);
      return Optional.empty();
    }
    Trial trial = judge.solve(setupOf(solver), input, cancellation);
    if (trial.verdict() != Verdict.AC) {
      return Optional.of(trial);
    }
    Files.copy(trial.output(), answer, StandardCopyOption.REPLACE_EXISTING);
    return Optional.empty();
  }

  public Trial judgeBy(Path answer, Entrant entrant) throws IOException {
    return judge.judgeInput(setupOf(entrant), input, answer, cancellation);
  }

  /** Whether a program's answer file is all that it is judged on. */
  boolean judgesOneOutput() {
    return !setup.has(Role.INTERACTOR) && setup.conditions().passes() == 1;
  }

  private JudgeSetup setupOf(Entrant entrant) {
    return setup.unvalidated().with(Role.PROGRAM, entrant.program());
  }
}
