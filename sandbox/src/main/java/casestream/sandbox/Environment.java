package casestream.sandbox;

import java.util.HashMap;
import java.util.Map;

/**
 * The environment variables of a process.
 *
 * @param inherited whether the process also gets this process's variables, byte for byte
 * @param variables set on top of those
 */
public record Environment(boolean inherited, Map<String, String> variables) {
  /** This process's own variables. */
  public static final Environment INHERITED = new Environment(true, Map.of());

  /** No variables at all. */
  public static final Environment EMPTY = new Environment(false, Map.of());

  /** Copies the variables. */
  public Environment {
    variables = Map.copyOf(variables);
  }

  /** This environment with one variable set. */
  public Environment with(String name, String value) {
    Map<String, String> more = new HashMap<>(variables);
    more.put(name, value);
    return new Environment(inherited, more);
  }
}
