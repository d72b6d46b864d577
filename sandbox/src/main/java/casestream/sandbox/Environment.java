package casestream.sandbox;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * The environment variables of a process.
 *
 * @param inherited whether the process also gets this process's variables, byte for byte
 * @param variables set on top of those
 * @param unset names that it does not inherit
 */
public record Environment(boolean inherited, Map<String, String> variables, Set<String> unset) {
  /** This process's own variables. */
  public static final Environment INHERITED = new Environment(true, Map.of(), Set.of());

  /** No variables at all. */
  public static final Environment EMPTY = new Environment(false, Map.of(), Set.of());

  /** Copies the variables. */
  public Environment {
    variables = Map.copyOf(variables);
    unset = Set.copyOf(unset);
  }

  /** This environment with one variable set. */
  public Environment with(String name, String value) {
    Map<String, String> more = new HashMap<>(variables);
    more.put(name, value);
    return new Environment(inherited, more, unset);
  }

  /** This environment without a variable. */
  public Environment without(String name) {
    Set<String> more = new HashSet<>(unset);
    more.add(name);
    Map<String, String> fewer = new HashMap<>(variables);
    fewer.remove(name);
    return new Environment(inherited, fewer, more);
  }
}
