package casestream.judge.answers;

import casestream.judge.run.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * How some programs that are believed right answer one input. No program is taken to be right
 * because of its place in the list.
 *
 * @param sides the most credible first. With exactly one, the answer is settled
 * @param failed those that give no answer, or one that the checker rejects even as the jury's own
 */
public record Agreement(List<Side> sides, List<Entrant> failed) {
  /**
   * Programs that each accept the other's output.
   *
   * @param answer that of its first member
   * @param isOutdone whether the checker said that another side's output is better than this answer
   */
  public record Side(List<Entrant> members, Path answer, boolean isOutdone) {
    private int credit() {
      return isOutdone ? 0 : members.size();
    }
  }

  /** Runs each program, and writes the answers into {@code folder}. */
  public static Agreement of(SharedInput test, List<Entrant> programs, Path folder)
      throws IOException {
    List<Side> sides = new ArrayList<>();
    List<Entrant> failed = new ArrayList<>();
    for (int i = 0; i < programs.size(); i++) {
      Entrant program = programs.get(i);
      Path answer = folder.resolve("answer-" + i);
      if (test.answerBy(program, answer).isPresent() || !place(test, program, answer, sides)) {
        failed.add(program);
      }
    }
    sides.sort(Comparator.comparingInt(Side::credit).reversed());
    return new Agreement(sides, failed);
  }

  /** Adds a program to the side that it agrees with, or to a new one. False if it is on none. */
  private static boolean place(SharedInput test, Entrant program, Path answer, List<Side> sides)
      throws IOException {
    for (Side side : sides) {
      if (test.judgesOneOutput() && Files.mismatch(side.answer, answer) < 0) {
        return side.members.add(program);
      }
    }
    if (test.judgeBy(answer, program).verdict() != Verdict.AC) {
      return false;
    }
    boolean isOutdone = false;
    for (int i = 0; i < sides.size(); i++) {
      Side side = sides.get(i);
      Verdict its = test.judgeBy(side.answer, program).verdict();
      Verdict theirs = test.judgeBy(answer, side.members.get(0)).verdict();
      if (its == Verdict.AC && theirs == Verdict.AC) {
        return side.members.add(program);
      }
      // A checker fails, and does not reject, when an output is better than the jury's answer.
      isOutdone |= its == Verdict.WA && theirs != Verdict.WA;
      if (theirs == Verdict.WA && its != Verdict.WA) {
        sides.set(i, new Side(side.members, side.answer, true));
      }
    }
    return sides.add(new Side(new ArrayList<>(List.of(program)), answer, isOutdone));
  }

  public boolean isDisputed() {
    return sides.size() > 1;
  }

  /** In a dispute, all but the members of a side that is more credible than any other. */
  public List<Entrant> doubted() {
    if (!isDisputed()) {
      return List.of();
    }
    int skipped = sides.get(0).credit() > sides.get(1).credit() ? 1 : 0;
    return sides.stream().skip(skipped).flatMap(side -> side.members.stream()).toList();
  }

  /** The most credible side that a program is not on. */
  public Optional<Side> against(Entrant program) {
    return sides.stream().filter(side -> !side.members.contains(program)).findFirst();
  }
}
