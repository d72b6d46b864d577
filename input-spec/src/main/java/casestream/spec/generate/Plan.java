package casestream.spec.generate;

import java.math.BigDecimal;

/** Values for some fields, which were worked out for all the rounds of their block at once. */
interface Plan {
  /** The value, in a round, of the field that has this place in the property. */
  BigDecimal valueAt(int round, int member);

  /** The values of a round were refused, so it offers others if it can. */
  void retry(int round);

  String describe();
}
