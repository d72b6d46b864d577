package casestream.spec.input;

import java.util.BitSet;
import java.util.stream.LongStream;

/** A set of longs. With boxed ones, collecting garbage took longer than making the input. */
public final class LongSet {
  private static final int MOST_EXPECTED = 1 << 22;

  /** Small keys, such as those of a permutation, are bits here. Those stay in the CPU's cache. */
  private final BitSet small = new BitSet();

  private final int smallKeys;
  private final int firstCapacity;

  /** The other keys. 0 is a small key, so it marks an empty slot. */
  private long[] slots = new long[2];

  private int used;

  /** It is quickest if it gets about this many keys. */
  public LongSet(int expected) {
    smallKeys = 32 * Math.min(expected, MOST_EXPECTED) + 1;
    firstCapacity = Integer.highestOneBit(3 * Math.min(expected, MOST_EXPECTED) + 4);
  }

  /** A different key for each edge. */
  public static long edge(int from, int to, boolean directed) {
    return (directed || from < to) ? (((long) from << 32) | to) : (((long) to << 32) | from);
  }

  public boolean contains(long key) {
    return (key >= 0 && key < smallKeys) ? small.get((int) key) : (slots[slotOf(key)] == key);
  }

  /** Adds a key, and says whether it was new. */
  public boolean add(long key) {
    if (contains(key)) {
      return false;
    }
    if (key >= 0 && key < smallKeys) {
      small.set((int) key);
      return true;
    }
    if (++used > slots.length / 3 * 2) {
      long[] old = slots;
      slots = new long[Math.max(firstCapacity, 2 * old.length)];
      LongStream.of(old).filter(kept -> kept != 0).forEach(kept -> slots[slotOf(kept)] = kept);
    }
    slots[slotOf(key)] = key;
    return true;
  }

  private int slotOf(long key) {
    int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(slots.length - 1L));
    while (slots[slot] != 0 && slots[slot] != key) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }
}
