package casestream.pipeline.jury;

import java.util.Locale;

/** Something that is wrong with a package, apart from the verdicts of its submissions. */
public record PackageFinding(Kind kind, String message) {

  /** The kinds of finding. */
  public enum Kind {
    /** A file, a key or a pattern that had no effect. */
    SKIPPED,
    TIME_MARGIN,
    REPEATED_INPUT,
    /** A validator or a checker that accepts or rejects what it must not. */
    VALIDATOR,
    SCORE;

    /** Its name for scripts. */
    public String word() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }
}
