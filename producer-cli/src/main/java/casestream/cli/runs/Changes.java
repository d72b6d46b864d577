package casestream.cli.runs;

import casestream.cli.console.Quantities;
import java.util.ArrayList;
import java.util.List;

/** What a replay found different: a count, and the first few in words. */
public final class Changes {
  private static final int LISTED = 20;

  private final List<String> listed = new ArrayList<>();
  private long count;
  private long uncompared;

  /** Notes one changed case. */
  public void add(String file, long number, String how) {
    if (count++ < LISTED) {
      listed.add(file + ", case " + number + ": " + how);
    }
  }

  /** Notes cases that the original run never settled. */
  public void addUncompared(long cases) {
    uncompared += cases;
  }

  public long count() {
    return count;
  }

  /** The changes, a line each, and a closing line. */
  public String describe(String noun, String original) {
    StringBuilder text = new StringBuilder();
    listed.forEach(line -> text.append(line).append('\n'));
    text.append(Quantities.count(count, noun)).append(" changed since run ").append(original);
    if (count > LISTED) {
      text.append(" (the first ").append(LISTED).append(" are listed)");
    }
    if (uncompared > 0) {
      text.append("; ")
          .append(Quantities.count(uncompared, "case"))
          .append(" had no earlier ")
          .append(noun);
    }
    return text.toString();
  }
}
