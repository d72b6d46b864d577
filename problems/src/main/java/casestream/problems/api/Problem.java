package casestream.problems.api;

import casestream.problems.text.OutputFault;
import casestream.problems.text.OutputTokens;
import casestream.problems.text.TextSink;
import casestream.problems.text.Tokens;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * Everything that the pipeline knows about a problem. Implementations are safe to share between
 * threads, and every method is deterministic.
 *
 * @param <C> one case
 * @param <A> the answer to one case
 */
public interface Problem<C, A> {
  /** The name used on the command line, in records and in topic names. */
  String id();

  /** The statement's title and where it was set. */
  String title();

  /** The limits in one line, for people. */
  String describe(InputLimits limits);

  /** Whether an input whose first lines hold these many numbers each is laid out like ours. */
  boolean hasShape(List<Integer> numbersPerLine);

  /** Reads the cases of one input. It yields legal cases only. */
  CaseReader<C> reader(Tokens input, InputLimits limits);

  /** Why a case that did not come through the reader is illegal; empty if it is legal. */
  Optional<String> illegality(C testCase, InputLimits limits);

  /** Predicts what a legal case costs, without solving it. */
  Cost cost(C testCase);

  /** Solves a legal case. */
  A solve(C testCase);

  /** How many cases one input may hold at the problem's own judge. */
  int casesPerInput();

  /** Writes what precedes the cases of an input: their count, or nothing. */
  void writeHeader(long cases, TextSink out) throws IOException;

  /** Writes a case in the judge's input format. */
  void writeCase(C testCase, TextSink out) throws IOException;

  /** Writes an answer in the judge's output format. Cases are numbered from 1 in each file. */
  void writeAnswer(long number, A answer, TextSink out) throws IOException;

  /** Reads one case's answer from {@code output}, and names its first fault; empty if right. */
  Optional<OutputFault> check(long number, C testCase, OutputTokens output) throws IOException;

  /** The generator's profiles. The first is the default, and mixes the others. */
  List<Profile<C>> profiles();

  /**
   * The legal cases that are one step smaller than a legal case, boldest step first and none twice.
   * Every chain of steps ends, so a search may keep taking the first that still fails.
   */
  Iterable<C> shrink(C testCase, InputLimits limits);

  /** Whether {@link #writeTrace} is supported. */
  default boolean canTrace() {
    return false;
  }

  /** Writes, for people, the states that lead to a legal case's answer. */
  default void writeTrace(long number, C testCase, TextSink out) throws IOException {
    throw new UnsupportedOperationException(id() + " has no trace");
  }
}
