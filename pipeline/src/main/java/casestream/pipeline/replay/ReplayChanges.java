package casestream.pipeline.replay;

import java.util.ArrayList;
import java.util.List;

/** What a replay found different from the original: counts, and the first few changes in words. */
public final class ReplayChanges {
  private static final int LISTED = 20;

  private final String original;
  private final Compared compared;
  private final boolean namesPrograms;
  private final List<String> listed = new ArrayList<>();
  private long count;
  private long uncompared;
  private long differentInputs;

  /** What is compared, case by case. */
  public enum Compared {
    /** That of a built-in solver. */
    ANSWER,
    /** That of a user's own solver. */
    OUTPUT,
    VERDICT
  }

  ReplayChanges(String original, Compared compared) {
    this(original, compared, false);
  }

  /** {@code namesPrograms} is for a run of several programs. */
  ReplayChanges(String original, Compared compared, boolean namesPrograms) {
    this.namesPrograms = namesPrograms;
    this.original = original;
    this.compared = compared;
  }

  void add(String file, long number, String how) {
    if (count++ < LISTED) {
      listed.add(file + ", case " + number + ": " + how);
    }
  }

  void add(CharSequence program, String file, long number, String how) {
    add(namesPrograms ? program + ", on " + file : file, number, how);
  }

  void addUncompared(long cases) {
    uncompared += cases;
  }

  void addDifferentInput() {
    differentInputs++;
  }

  /** The id of the run that was replayed. */
  public String original() {
    return original;
  }

  public Compared compared() {
    return compared;
  }

  /** How many cases changed. */
  public long count() {
    return count;
  }

  /** The first changes, a line each. */
  public List<String> listed() {
    return listed;
  }

  /** How many cases the original run never settled. */
  public long uncompared() {
    return uncompared;
  }

  /** How many inputs the generator made differently this time, from the same seeds. */
  public long differentInputs() {
    return differentInputs;
  }
}
