package casestream.ctd.run;

import casestream.ctd.regex.Regex;
import casestream.ctd.regex.RegexSyntaxException;
import casestream.ctd.value.ScriptFault;
import casestream.ctd.value.Variable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Everything that changes while one script checks one input. */
public final class Execution {
  /** A script can take its patterns from the input, so there may be any number of them. */
  private static final int MOST_MATCHERS = 256;

  final Input input;

  /** The line of the command that is running. */
  int line = 1;

  /** Why the latest UNIQUE was false, for the message of an assertion. */
  @Nullable String uniquenessViolation;

  private final List<String> names;
  private final Variable[] variables;
  private final Map<String, Regex.Matcher> matchers = new HashMap<>();

  /** The script refers to each variable by its slot, which is its position in {@code names}. */
  public Execution(List<String> names, byte[] input) {
    this.input = new Input(input);
    this.names = names;
    variables = new Variable[names.size()];
    for (int slot = 0; slot < variables.length; slot++) {
      unset(slot);
    }
  }

  /** The line of the script on which the execution stopped. */
  public int line() {
    return line;
  }

  Variable variable(int slot) {
    return variables[slot];
  }

  void unset(int slot) {
    variables[slot] = new Variable(names.get(slot));
  }

  Regex.Matcher matcher(String pattern) {
    Regex.Matcher matcher = matchers.get(pattern);
    if (matcher == null) {
      try {
        matcher = Regex.parse(pattern).matcher(input.bytes);
      } catch (RegexSyntaxException e) {
        throw new ScriptFault(String.valueOf(e.getMessage()));
      }
      if (matchers.size() == MOST_MATCHERS) {
        matchers.clear();
      }
      matchers.put(pattern, matcher);
    }
    return matcher;
  }
}
