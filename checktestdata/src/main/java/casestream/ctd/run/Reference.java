package casestream.ctd.run;

import casestream.ctd.value.Values;
import java.util.List;

/** A variable with its indices, if it has any. */
public record Reference(int slot, List<Expression> indices) implements Expression {
  private static final Object[] NO_INDICES = {};

  @Override
  public Object evaluate(Execution execution) {
    Object[] at = evaluateIndices(execution);
    Object value = execution.variable(slot).get(at);
    if (value == null) {
      throw execution.variable(slot).notSet(at);
    }
    return value;
  }

  void assign(Execution execution, Object value) {
    execution.variable(slot).set(evaluateIndices(execution), value);
  }

  /** Such as {@code a[3] = 7}. */
  String describe(Execution execution) {
    return execution.variable(slot).nameAt(evaluateIndices(execution))
        + " = "
        + Values.describe(evaluate(execution));
  }

  private Object[] evaluateIndices(Execution execution) {
    if (indices.isEmpty()) {
      return NO_INDICES;
    }
    Object[] values = new Object[indices.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = Values.requireInteger(indices.get(i).evaluate(execution), "an index");
    }
    return values;
  }
}
