package casestream.pipeline.harden;

import casestream.avro.VerdictCode;
import casestream.pipeline.judging.Candidate;
import casestream.pipeline.judging.JudgePlan;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.UnfinishedException;
import casestream.pipeline.standings.JudgedPackage;
import casestream.pipeline.standings.Standing;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The submissions that pass every test, and the best finding so far for each. The publisher reads
 * it while the collector adds to it.
 */
final class Targets {
  /** After so many failures that would not do as its test, a submission is given up. */
  private static final int MOST_MISSES = 5;

  private static final Map<VerdictCode, String> LABELS =
      Map.of(VerdictCode.MLE, "RTE", VerdictCode.OLE, "RTE");
  private static final Set<String> VERDICT_LABELS = Set.of("WA", "TLE", "RTE");

  private final List<Candidate> all;
  private final Set<String> sought = new LinkedHashSet<>();
  private final Map<String, Integer> misses = new HashMap<>();
  private final Map<String, Found> best = new LinkedHashMap<>();

  /** A finding, and where its input came from. */
  record Found(HardenFinding finding, InputOrigin origin) {}

  /** Refuses a package in which no accepted submission passes. */
  Targets(JudgePlan plan, JudgedPackage judged, Listener listener) {
    Set<String> passing = new HashSet<>();
    for (Standing standing : judged.standings()) {
      if (standing.verdict().equals(VerdictCode.JE.name())) {
        throw new UnfinishedException(
            "the jury fails on " + standing.entry().name() + "; 'casestream judge' shows how");
      }
      if (standing.verdict().equals(VerdictCode.AC.name())) {
        passing.add(standing.entry().name());
      } else if (standing.entry().mustPass() && !standing.results().isEmpty()) {
        listener.warning(
            "%s already gets %s, so it is left out"
                .formatted(standing.entry().name(), standing.verdict()));
      }
    }
    all = plan.candidates().stream().filter(one -> passing.contains(one.name())).toList();
    all.forEach(one -> sought.add(one.name()));
    if (accepted().isEmpty()) {
      throw new BadInputException(
          plan.request().folder()
              + " has no accepted submission that passes every test, so new inputs would have no answers");
    }
  }

  List<Candidate> all() {
    return all;
  }

  /** The names of those that are meant to pass. */
  List<String> accepted() {
    return all.stream().filter(one -> one.entry().mustPass()).map(Candidate::name).toList();
  }

  synchronized boolean isSought(String name) {
    return sought.contains(name);
  }

  synchronized boolean isOver() {
    return sought.isEmpty();
  }

  /** The one that gives the answers, and then the others that are still sought. */
  synchronized List<String> lineup() {
    String solver =
        accepted().stream().min(Comparator.comparingInt(this::doubtAbout)).orElseThrow();
    return Stream.concat(Stream.of(solver), sought.stream()).distinct().toList();
  }

  private int doubtAbout(String name) {
    Found found = best.get(name);
    return found == null ? 0 : found.finding.isDisputed() ? 1 : 2;
  }

  /** The earlier finding of a submission that is still sought. */
  synchronized Optional<HardenFinding> findingOf(String name) {
    return Optional.ofNullable(best.get(name)).map(Found::finding);
  }

  /** Counts a failure, and says whether it would be a better finding than the submission has. */
  synchronized boolean offer(String name, VerdictCode verdict, boolean isSettled) {
    boolean isFinal = accepted().contains(name) || (isSettled && isExpected(name, verdict));
    if (isFinal || misses.merge(name, 1, Integer::sum) >= MOST_MISSES) {
      sought.remove(name);
    }
    Found earlier = best.get(name);
    return earlier == null || isFinal || (isSettled && earlier.finding.sides().size() != 1);
  }

  /** A test on which a wrong_answer submission crashed would only make {@code judge} fail. */
  boolean isExpected(String name, VerdictCode verdict) {
    String label =
        all.stream()
            .filter(one -> one.name().equals(name))
            .findAny()
            .flatMap(one -> one.entry().expected())
            .orElse("");
    return !VERDICT_LABELS.contains(label)
        || label.equals(LABELS.getOrDefault(verdict, verdict.name()));
  }

  synchronized void add(Found found) {
    found.finding.programs().forEach(name -> best.put(name, found));
  }

  synchronized List<Found> findings() {
    return best.values().stream().distinct().toList();
  }

  /** Those that are meant to be wrong, and have no finding. */
  synchronized List<String> survivors() {
    return all.stream()
        .filter(one -> !one.entry().mustPass() && !best.containsKey(one.name()))
        .map(Candidate::name)
        .toList();
  }
}
