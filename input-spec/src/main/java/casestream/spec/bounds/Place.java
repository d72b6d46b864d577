package casestream.spec.bounds;

import casestream.spec.model.Block;
import casestream.spec.model.Field;
import casestream.spec.model.Values;
import java.math.BigDecimal;

/** A place in an input that is being written. */
public interface Place extends Values {
  /** Gives a field a value for the moment, to see what would follow. */
  void suppose(Field field, BigDecimal value);

  /** How many rounds of a repeating block come after the present one. */
  int roundsLeft(Block series);

  /** What the terms of the spec's sum with this index add up to so far. */
  BigDecimal total(int sum);
}
