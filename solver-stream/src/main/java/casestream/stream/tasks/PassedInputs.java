package casestream.stream.tasks;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The inputs of recent searches that every program has passed on this worker. Where a problem has
 * few inputs, most of those that are generated are repeats. Any number of threads may share it.
 */
public final class PassedInputs {
  private static final int MOST = 100_000;

  private final Set<Key> passed = ConcurrentHashMap.newKeySet();

  /**
   * An input of one run. The later batches of a run name no program that its earlier ones lack.
   *
   * @param origin the name of its file in the run, which stands for the arguments that apply
   */
  record Key(String run, String origin, long hash) {}

  boolean has(Key input) {
    return passed.contains(input);
  }

  void add(Key input) {
    if (passed.size() >= MOST) {
      passed.clear();
    }
    passed.add(input);
  }
}
