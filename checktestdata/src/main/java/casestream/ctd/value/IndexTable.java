package casestream.ctd.value;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Maps integers to objects: one dimension of an array. Indices that are filled from about zero
 * upwards are kept in a Java array, where a {@link Long} takes eight bytes.
 */
final class IndexTable {
  private static final long ABSENT = Long.MIN_VALUE;
  private static final long IN_OBJECTS = Long.MIN_VALUE + 1;

  /** Receives the entries of a table. */
  interface Visitor {
    void visit(Object index, Object value);
  }

  private long[] longs = {};
  private Object @Nullable [] objects;

  /** An index that is here stays here, even when the arrays grow past it. */
  private @Nullable Map<Object, Object> scattered;

  private int size;

  @Nullable Object get(Object index) {
    if (index instanceof Long at && at >= 0 && at < longs.length) {
      Object value = inArrays(at.intValue());
      if (value != null) {
        return value;
      }
    }
    return scattered == null ? null : scattered.get(index);
  }

  private @Nullable Object inArrays(int at) {
    if (longs[at] == IN_OBJECTS && objects != null) {
      return objects[at];
    }
    return longs[at] == ABSENT ? null : longs[at];
  }

  /** Returns the value that was replaced. */
  @Nullable Object put(Object index, Object value) {
    Object old = get(index);
    if (old == null) {
      size++;
    }
    if (index instanceof Long at
        && at >= 0
        && at < 2L * size + 2
        && (scattered == null || !scattered.containsKey(index))) {
      putInArrays(at.intValue(), value);
    } else {
      if (scattered == null) {
        scattered = new HashMap<>();
      }
      scattered.put(index, value);
    }
    return old;
  }

  private void putInArrays(int at, Object value) {
    if (at >= longs.length) {
      int oldLength = longs.length;
      longs = Arrays.copyOf(longs, at + at / 2 + 2);
      Arrays.fill(longs, oldLength, longs.length, ABSENT);
      objects = objects == null ? null : Arrays.copyOf(objects, longs.length);
    }
    if (value instanceof Long small && small > IN_OBJECTS) {
      longs[at] = small;
      return;
    }
    if (objects == null) {
      objects = new Object[longs.length];
    }
    longs[at] = IN_OBJECTS;
    objects[at] = value;
  }

  void forEach(Visitor visitor) {
    for (int at = 0; at < longs.length; at++) {
      Object value = inArrays(at);
      if (value != null) {
        visitor.visit((long) at, value);
      }
    }
    if (scattered != null) {
      for (Map.Entry<Object, Object> entry : scattered.entrySet()) {
        visitor.visit(entry.getKey(), entry.getValue());
      }
    }
  }
}
