package casestream.ctd.run;

import casestream.ctd.value.ScriptFault;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * ASSERT.
 *
 * @param text the condition, for the message
 * @param references the variables in the condition, whose values the message gives
 */
public record Assertion(Condition condition, String text, List<Reference> references)
    implements Command {
  private static final int MOST_SHOWN = 8;

  @Override
  public void run(Execution execution) {
    execution.uniquenessViolation = null;
    if (!condition.holds(execution)) {
      throw execution.input.rejection("expected " + text + ", but " + findings(execution));
    }
  }

  private String findings(Execution execution) {
    if (execution.uniquenessViolation != null) {
      return execution.uniquenessViolation;
    }
    Set<String> values = new LinkedHashSet<>();
    for (int i = 0; i < references.size() && values.size() < MOST_SHOWN; i++) {
      try {
        values.add(references.get(i).describe(execution));
      } catch (ScriptFault e) {
        // The condition was decided without this variable, which therefore need not be set.
      }
    }
    return values.isEmpty() ? "that is false" : "found " + String.join(", ", values);
  }
}
