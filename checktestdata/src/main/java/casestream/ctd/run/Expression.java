package casestream.ctd.run;

import casestream.ctd.value.Operator;
import casestream.ctd.value.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A part of a script that has a value, of one of the types that {@link Values} lists. */
public interface Expression {
  Object evaluate(Execution execution);

  /** A number or a string, as it is written. */
  record Literal(Object value) implements Expression {
    @Override
    public Object evaluate(Execution execution) {
      return value;
    }
  }

  /** STRLEN. */
  record Length(Expression text) implements Expression {
    @Override
    public Object evaluate(Execution execution) {
      return (long)
          Values.requireString(text.evaluate(execution), "the argument of STRLEN").length();
    }
  }

  /** An operator with its right operand. */
  record Step(Operator operator, Expression operand) {}

  /** Operators that are applied from left to right. Unlike a tree, a long chain needs no stack. */
  record Chain(Expression first, List<Step> steps) implements Expression {
    @Override
    public Object evaluate(Execution execution) {
      Object value = first.evaluate(execution);
      for (int i = 0; i < steps.size(); i++) {
        Step step = steps.get(i);
        value = step.operator.apply(value, step.operand.evaluate(execution));
      }
      return value;
    }
  }

  /** An expression without variables, such as {@code 10^9}. It is computed when first needed. */
  final class Constant implements Expression {
    private final Expression definition;
    private @Nullable Object value;

    public Constant(Expression definition) {
      this.definition = definition;
    }

    @Override
    public Object evaluate(Execution execution) {
      if (value == null) {
        value = definition.evaluate(execution);
      }
      return value;
    }
  }
}
