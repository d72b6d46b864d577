package casestream.ctd.run;

import casestream.ctd.value.Uniqueness;
import casestream.ctd.value.Values;
import casestream.ctd.value.Variable;
import java.util.ArrayList;
import java.util.List;

/** A part of a script that is true or false. None reads past the current position. */
public interface Condition {
  boolean holds(Execution execution);

  /** A comparison, given by the orders of its operands for which it holds. */
  record Comparison(
      Expression left, Expression right, boolean ifLess, boolean ifEqual, boolean ifGreater)
      implements Condition {
    @Override
    public boolean holds(Execution execution) {
      int order = Values.compare(left.evaluate(execution), right.evaluate(execution));
      return order < 0 ? ifLess : order == 0 ? ifEqual : ifGreater;
    }
  }

  /** The operator {@code !}. */
  record Not(Condition operand) implements Condition {
    @Override
    public boolean holds(Execution execution) {
      return !operand.holds(execution);
    }
  }

  /** An "and" or an "or", with its right operand. */
  record Step(boolean isAnd, Condition operand) {}

  /** Steps from left to right. An operand that cannot change the result is not evaluated. */
  record Chain(Condition first, List<Step> steps) implements Condition {
    @Override
    public boolean holds(Execution execution) {
      boolean result = first.holds(execution);
      for (int i = 0; i < steps.size(); i++) {
        if (result == steps.get(i).isAnd) {
          result = steps.get(i).operand.holds(execution);
        }
      }
      return result;
    }
  }

  /** ISEOF. */
  record AtEnd() implements Condition {
    @Override
    public boolean holds(Execution execution) {
      return execution.input.at(execution.input.position) == Input.END;
    }
  }

  /** MATCH. */
  record NextIsOneOf(Expression characters) implements Condition {
    @Override
    public boolean holds(Execution execution) {
      String wanted = Values.requireString(characters.evaluate(execution), "the argument of MATCH");
      int next = execution.input.at(execution.input.position);
      return next != Input.END && wanted.indexOf(next) >= 0;
    }
  }

  /** UNIQUE. */
  record Unique(List<Integer> slots) implements Condition {
    @Override
    public boolean holds(Execution execution) {
      List<Variable> variables = new ArrayList<>();
      for (int slot : slots) {
        variables.add(execution.variable(slot));
      }
      execution.uniquenessViolation = Uniqueness.violation(variables);
      return execution.uniquenessViolation == null;
    }
  }

  /** INARRAY. */
  record InArray(Expression value, int slot) implements Condition {
    @Override
    public boolean holds(Execution execution) {
      return execution.variable(slot).contains(value.evaluate(execution));
    }
  }
}
