package casestream.ctd.value;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** All the values under one name. {@code a}, {@code a[1]} and {@code a[1,2]} are independent. */
public final class Variable {
  /** Receives the values of a variable. The array of indices is reused between calls. */
  interface Visitor {
    void visit(Object[] indices, Object value);
  }

  private final String name;
  private @Nullable Object plain;

  /** Element i holds the values with i + 1 indices, in tables nested that deep. */
  private IndexTable[] tables = {};

  /** How often each value's key occurs. It is kept only once {@link #contains} has been asked. */
  private @Nullable Map<Object, Integer> occurrences;

  private int size;

  public Variable(String name) {
    this.name = name;
  }

  int size() {
    return size;
  }

  /** Null if it is not set at these indices. */
  public @Nullable Object get(Object[] indices) {
    if (indices.length == 0) {
      return plain;
    }
    Object found = indices.length <= tables.length ? tables[indices.length - 1] : null;
    for (int i = 0; i < indices.length && found != null; i++) {
      found = ((IndexTable) found).get(indices[i]);
    }
    return found;
  }

  public void set(Object[] indices, Object value) {
    Object old = plain;
    if (indices.length == 0) {
      plain = value;
    } else {
      old = innermostTable(indices).put(indices[indices.length - 1], value);
    }
    if (old == null) {
      size++;
    }
    if (occurrences != null) {
      count(occurrences, value, 1);
      if (old != null) {
        count(occurrences, old, -1);
      }
    }
  }

  private IndexTable innermostTable(Object[] indices) {
    while (tables.length < indices.length) {
      tables = Arrays.copyOf(tables, tables.length + 1);
      tables[tables.length - 1] = new IndexTable();
    }
    IndexTable table = tables[indices.length - 1];
    for (int i = 0; i < indices.length - 1; i++) {
      IndexTable inner = (IndexTable) table.get(indices[i]);
      if (inner == null) {
        inner = new IndexTable();
        table.put(indices[i], inner);
      }
      table = inner;
    }
    return table;
  }

  /** Whether it has this value at any indices. */
  public boolean contains(Object wanted) {
    requireSet();
    if (occurrences == null) {
      Map<Object, Integer> counts = new HashMap<>();
      forEach(
          new Visitor() {
            @Override
            public void visit(Object[] indices, Object value) {
              count(counts, value, 1);
            }
          });
      occurrences = counts;
    }
    return occurrences.containsKey(Values.key(wanted));
  }

  private static void count(Map<Object, Integer> counts, Object value, int change) {
    Object key = Values.key(value);
    int count = counts.getOrDefault(key, 0) + change;
    if (count == 0) {
      counts.remove(key);
    } else {
      counts.put(key, count);
    }
  }

  void requireSet() {
    if (size == 0) {
      throw notSet(new Object[0]);
    }
  }

  public ScriptFault notSet(Object[] indices) {
    return new ScriptFault("the variable " + nameAt(indices) + " is not set");
  }

  /** Such as {@code a[1,2]}. */
  public String nameAt(Object[] indices) {
    StringJoiner text = new StringJoiner(",", name + "[", "]").setEmptyValue(name);
    for (Object index : indices) {
      text.add(Values.describe(index));
    }
    return text.toString();
  }

  void forEach(Visitor visitor) {
    if (plain != null) {
      visitor.visit(new Object[0], plain);
    }
    for (int i = 0; i < tables.length; i++) {
      walk(tables[i], new Object[i + 1], 0, visitor);
    }
  }

  private static void walk(IndexTable table, Object[] indices, int depth, Visitor visitor) {
    table.forEach(
        new IndexTable.Visitor() {
          @Override
          public void visit(Object index, Object value) {
            indices[depth] = index;
            if (depth == indices.length - 1) {
              visitor.visit(indices, value);
            } else {
              walk((IndexTable) value, indices, depth + 1, visitor);
            }
          }
        });
  }
}
