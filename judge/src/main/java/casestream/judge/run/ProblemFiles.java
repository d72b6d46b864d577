package casestream.judge.run;

import org.jspecify.annotations.Nullable;

/**
 * The files that a problem's solutions read and write, in their working folder.
 *
 * @param input null for standard input
 * @param output null for standard output
 */
public record ProblemFiles(@Nullable String input, @Nullable String output) {
  /** Standard input and standard output. */
  public static final ProblemFiles NONE = new ProblemFiles(null, null);

  /** Throws {@link IllegalArgumentException} for a name that is not that of a file in a folder. */
  public ProblemFiles {
    for (String name : new String[] {input, output}) {
      if (name != null && (!name.matches("[^/\\p{Cc}]{1,200}") || name.matches("\\.\\.?"))) {
        throw new IllegalArgumentException(
            "expected a file name without a folder, found '" + name + "'");
      }
    }
    if (input != null && input.equals(output)) {
      throw new IllegalArgumentException("the input and the output cannot both be " + input);
    }
  }

  public boolean isGiven() {
    return input != null || output != null;
  }
}
