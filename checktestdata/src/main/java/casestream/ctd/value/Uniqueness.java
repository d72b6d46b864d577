package casestream.ctd.value;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Checks that variables have the same indices, and different tuples of values at all of them. It
 * sorts a hash of each tuple, and compares only tuples whose hashes repeat, so millions of tuples
 * need little memory.
 */
public final class Uniqueness {
  private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

  private final List<Variable> variables;
  private final Variable first;
  private @Nullable String violation;

  private Uniqueness(List<Variable> variables) {
    this.variables = variables;
    first = variables.get(0);
  }

  /** Why the tuples are not unique, or null if they are. */
  public static @Nullable String violation(List<Variable> variables) {
    for (Variable variable : variables) {
      variable.requireSet();
    }
    Uniqueness check = new Uniqueness(variables);
    Set<Long> repeated = repeated(check.hashes());
    if (check.violation == null && !repeated.isEmpty()) {
      check.compareTuplesWith(repeated);
    }
    return check.violation;
  }

  private long[] hashes() {
    for (Variable other : variables) {
      if (other.size() != first.size()) {
        violation = "the variables have " + first.size() + " and " + other.size() + " values";
        return new long[0];
      }
    }
    long[] hashes = new long[first.size()];
    first.forEach(
        new Variable.Visitor() {
          private int count;

          @Override
          public void visit(Object[] indices, Object value) {
            hashes[count++] = hashAt(indices);
          }
        });
    return hashes;
  }

  private static Set<Long> repeated(long[] hashes) {
    Arrays.sort(hashes);
    Set<Long> repeated = new HashSet<>();
    for (int i = 1; i < hashes.length; i++) {
      if (hashes[i] == hashes[i - 1]) {
        repeated.add(hashes[i]);
      }
    }
    return repeated;
  }

  private void compareTuplesWith(Set<Long> hashes) {
    Map<List<Object>, Object[]> seen = new HashMap<>();
    first.forEach(
        new Variable.Visitor() {
          @Override
          public void visit(Object[] indices, Object value) {
            if (violation == null && hashes.contains(hashAt(indices))) {
              Object[] earlier = seen.putIfAbsent(keysAt(indices), indices.clone());
              if (earlier != null) {
                violation = describe(indices) + " repeats " + describe(earlier);
              }
            }
          }
        });
  }

  private List<Object> keysAt(Object[] indices) {
    List<Object> keys = new ArrayList<>();
    for (Variable variable : variables) {
      keys.add(Values.key(Objects.requireNonNull(variable.get(indices))));
    }
    return keys;
  }

  /** Also notes a variable that lacks these indices. */
  private long hashAt(Object[] indices) {
    long hash = 1;
    for (Variable variable : variables) {
      Object value = variable.get(indices);
      if (value == null) {
        violation = first.nameAt(indices) + " is set and " + variable.nameAt(indices) + " is not";
      } else if (value instanceof String text) {
        for (int i = 0; i < text.length(); i++) {
          hash = mix(hash, text.charAt(i));
        }
        hash = mix(hash, -1);
      } else {
        Object key = Values.key(value);
        hash = mix(hash, key instanceof Long small ? small : key.hashCode());
      }
    }
    return hash;
  }

  private static long mix(long hash, long part) {
    long product = (hash + part) * MULTIPLIER;
    return product ^ (product >>> 32);
  }

  private String describe(Object[] indices) {
    StringJoiner text = new StringJoiner(", ");
    for (Variable variable : variables) {
      Object value = Objects.requireNonNull(variable.get(indices));
      text.add(variable.nameAt(indices) + " = " + Values.describe(value));
    }
    return text.toString();
  }
}
