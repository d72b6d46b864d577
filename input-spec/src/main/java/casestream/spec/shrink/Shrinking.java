package casestream.spec.shrink;

import casestream.spec.input.Checklist;
import casestream.spec.input.Part;
import java.io.IOException;
import java.util.List;

/** Takes the steps in turn, the boldest first, until none of them gives a smaller failure. */
public final class Shrinking {
  /** An input with more values than this is not read value by value. */
  private static final int LONG_INPUT = 1_000;

  private Shrinking() {}

  /**
   * Shrinks the parts of a legal input. The oracle has seen the smallest failure when it returns.
   *
   * @param costly whether each failing run takes long, as a time-out does. A long input then only
   *     loses halves and quarters
   * @param checkTime called before each step, and ends the search by throwing
   */
  public static void run(
      Checklist list, List<Part> parts, boolean costly, Oracle oracle, Runnable checkTime)
      throws IOException {
    Search search = new Search(list, Rewriter.write(list, parts).orElseThrow(), oracle, checkTime);
    RemovalSteps removals = new RemovalSteps(search);
    NumberSteps numbers = new NumberSteps(search);
    if (costly) {
      removals.run(true);
      if (search.length() > LONG_INPUT) {
        return;
      }
    }
    int before;
    do {
      before = search.steps();
      removals.run(false);
      numbers.toSimplest();
      if (search.isHuge()) {
        new LetterSteps(search).together();
        continue;
      }
      numbers.together();
      if (search.steps() == before) {
        new LetterSteps(search).run();
        numbers.singly();
      }
      if (search.steps() == before) {
        numbers.inPairs();
        new Renumbering(search).run();
      }
    } while (search.steps() > before);
  }
}
