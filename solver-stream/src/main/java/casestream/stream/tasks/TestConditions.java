package casestream.stream.tasks;

import casestream.avro.StoredConditions;
import casestream.avro.Task;
import casestream.avro.Text;
import casestream.judge.run.Conditions;
import casestream.judge.run.JuryLimits;
import casestream.judge.run.TestFiles;
import casestream.stream.payloads.IllegalBatchException;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What every case of a task is run with, beyond its input and the limits.
 *
 * @param passes the most times that the program runs on one case; 1 is ordinary
 * @param programArgs for the program under test
 * @param testFiles for its working folder, by relative path
 * @param scored whether the checker or the interactor may give a score
 * @param phrases to look for in judgemessage.txt
 */
public record TestConditions(
    int passes,
    List<String> programArgs,
    Map<String, Text> testFiles,
    JuryLimits juryLimits,
    boolean scored,
    List<String> phrases) {
  /** Those of an ordinary test. */
  public static final TestConditions NONE =
      new TestConditions(1, List.of(), Map.of(), JuryLimits.NONE, false, List.of());

  /** Throws {@link IllegalArgumentException} for conditions that no program could be run with. */
  public TestConditions {
    if (passes < 1) {
      throw new IllegalArgumentException("a test has at least one pass");
    }
    if (programArgs.stream().anyMatch(arg -> arg.contains("\0"))) {
      throw new IllegalArgumentException("an argument cannot hold a NUL");
    }
    TestFiles.requireInside(testFiles.keySet());
    programArgs = List.copyOf(programArgs);
    testFiles = Map.copyOf(testFiles);
    phrases = List.copyOf(phrases);
  }

  /** Those of a stored task. Throws {@link IllegalBatchException} if they are not legal. */
  public static TestConditions of(Task task) {
    StoredConditions stored = task.getConditions();
    if (stored == null) {
      return NONE;
    }
    Map<String, Text> files = new HashMap<>();
    stored.getTestFiles().forEach((path, text) -> files.put(path.toString(), text));
    try {
      return new TestConditions(
          stored.getPasses(),
          stored.getProgramArgs().stream().map(CharSequence::toString).toList(),
          files,
          new JuryLimits(
              Duration.ofMillis(Math.min(stored.getJuryMillis(), Tasks.LONGEST_MILLIS)),
              stored.getJuryMemoryMib(),
              stored.getJuryOutputMib()),
          stored.getScored(),
          stored.getPhrases().stream().map(CharSequence::toString).toList());
    } catch (IllegalArgumentException e) {
      throw new IllegalBatchException(String.valueOf(e.getMessage()));
    }
  }

  /** Stored arguments. Throws {@link IllegalBatchException} if no program could be given them. */
  static List<String> arguments(List<CharSequence> stored) {
    List<String> args = stored.stream().map(CharSequence::toString).toList();
    if (args.stream().anyMatch(arg -> arg.contains("\0"))) {
      throw new IllegalBatchException("an argument cannot hold a NUL");
    }
    return args;
  }

  /** The same, with other files. */
  public TestConditions withTestFiles(Map<String, Text> others) {
    return new TestConditions(passes, programArgs, others, juryLimits, scored, phrases);
  }

  /** As a judge takes them, before the files have been fetched. */
  public Conditions withoutFiles() {
    return new Conditions(passes, programArgs, TestFiles.NONE, juryLimits, scored, phrases);
  }

  /** Null for those of an ordinary test, so that older workers still take its task. */
  @Nullable StoredConditions stored() {
    return equals(NONE)
        ? null
        : new StoredConditions(
            passes,
            List.<CharSequence>copyOf(programArgs),
            new LinkedHashMap<>(new TreeMap<>(testFiles)),
            juryLimits.time().toMillis(),
            juryLimits.memoryMib(),
            juryLimits.outputMib(),
            scored,
            List.<CharSequence>copyOf(phrases));
  }
}
