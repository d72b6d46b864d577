package casestream.packages.model;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/** How a scored problem turns the outcomes of its tests into points. */
public interface Scoring {

  /** The groups whose points are shown, in order. */
  List<String> groups();

  /** The best score that a submission can get, if the package bounds it. */
  OptionalDouble best();

  /** The score of a submission. {@code outcomes} has every test, by name. */
  Score score(Map<String, TestOutcome> outcomes);
}
