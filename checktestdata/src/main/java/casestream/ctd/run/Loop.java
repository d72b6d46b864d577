package casestream.ctd.run;

import casestream.ctd.value.ScriptFault;
import casestream.ctd.value.Values;
import org.jspecify.annotations.Nullable;

/**
 * REP and REPI, which have a count, or WHILE and WHILEI, which have a condition.
 *
 * @param counter is set to the number of finished rounds, before the first and after each
 */
public record Loop(
    @Nullable Reference counter,
    @Nullable Expression count,
    @Nullable Condition condition,
    Block separator,
    Block body)
    implements Command {

  @Override
  public void run(Execution execution) {
    setCounter(execution, 0);
    long rounds = count == null ? Long.MAX_VALUE : rounds(count.evaluate(execution));
    for (long done = 0; done < rounds; done++) {
      if (condition != null && !condition.holds(execution)) {
        return;
      }
      if (done > 0) {
        separator.run(execution);
      }
      body.run(execution);
      setCounter(execution, done + 1);
    }
  }

  private void setCounter(Execution execution, long done) {
    if (counter != null) {
      counter.assign(execution, done);
    }
  }

  private static long rounds(Object value) {
    if (Values.requireInteger(value, "the count of a loop") instanceof Long small && small >= 0) {
      return small;
    }
    throw new ScriptFault(
        "the count of a loop must be from 0 to 2^63-1, but is " + Values.describe(value));
  }
}
