package casestream.pipeline.verdicts;

import casestream.avro.VerdictCode;
import casestream.avro.Verdicts;

/** How many of a run's inputs were used, and how many of its outputs were checked. */
public final class Coverage {
  private long compared;
  private long unchecked;
  private long dropped;
  private long empty;
  private long mostValues;
  private String dropReason = "";

  void add(Verdicts verdicts) {
    for (VerdictCode verdict : verdicts.getVerdicts()) {
      compared += verdict == VerdictCode.AC || verdict == VerdictCode.WA ? 1 : 0;
      dropped += verdict == VerdictCode.DROPPED ? 1 : 0;
    }
    compared -= verdicts.getUnchecked().size();
    unchecked += verdicts.getUnchecked().size();
    empty += verdicts.getEmptyOutputs();
    mostValues = Math.max(mostValues, verdicts.getMostComparedValues());
    dropReason = dropReason.isEmpty() ? verdicts.getDropReason().toString() : dropReason;
  }

  /** The cases whose output was checked. */
  public long compared() {
    return compared;
  }

  /** The cases that are AC only in that the program ended well. */
  public long unchecked() {
    return unchecked;
  }

  /** The cases that are AC with an empty output. */
  public long empty() {
    return empty;
  }

  /** The inputs of a spec that the validator rejected. */
  public long dropped() {
    return dropped;
  }

  /** Of the largest input of a spec on which the output was checked. */
  public long mostValues() {
    return mostValues;
  }

  /** Why the first input was dropped. */
  public String dropReason() {
    return dropReason;
  }
}
