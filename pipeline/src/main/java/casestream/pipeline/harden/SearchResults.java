package casestream.pipeline.harden;

import casestream.avro.Failure;
import casestream.avro.ResultBatch;
import casestream.avro.VerdictCode;
import casestream.judge.answers.Agreement;
import casestream.judge.answers.Entrant;
import casestream.judge.run.Trial;
import casestream.pipeline.collect.ResultHandler;
import casestream.pipeline.files.OutputFile;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.verdicts.Finding;
import casestream.pipeline.verdicts.Tally;
import casestream.stream.topics.TextStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Counts the cases of a search, and reviews each failure as it comes. */
final class SearchResults implements ResultHandler {
  private final Map<String, InputOrigin> origins;
  private final Targets targets;
  private final Reviewer reviewer;
  private final TextStore texts;
  private final Path out;
  private final Listener listener;
  private final Tally tally = new Tally(true);
  private final Set<String> unsteady = new HashSet<>();
  private int folders;

  /** Findings are saved in {@code out} at once, so an interruption loses none. */
  SearchResults(
      List<InputOrigin> origins,
      Targets targets,
      Reviewer reviewer,
      TextStore texts,
      Path out,
      Listener listener) {
    this.origins = origins.stream().collect(Collectors.toMap(InputOrigin::name, origin -> origin));
    this.targets = targets;
    this.reviewer = reviewer;
    this.texts = texts;
    this.out = out;
    this.listener = listener;
  }

  Tally tally() {
    return tally;
  }

  @Override
  public void accept(ResultBatch result) throws IOException {
    Map<Long, List<Failure>> byCase =
        Tally.verdictsOf(result).getFailures().stream()
            .collect(
                Collectors.groupingBy(
                    failure -> failure.getNumbers().get(0), TreeMap::new, Collectors.toList()));
    for (List<Failure> failures : byCase.values()) {
      List<Failure> news =
          failures.stream()
              .filter(failure -> targets.isSought(failure.getProgram().toString()))
              .toList();
      if (!news.isEmpty()) {
        review(news);
      }
    }
    tally.accept(result);
  }

  /** The failures are of one case. */
  private void review(List<Failure> failures) throws IOException {
    Failure first = failures.get(0);
    InputOrigin origin = Objects.requireNonNull(origins.get(first.getFile().toString()));
    InputReview review =
        reviewer.review(
            texts.save(first.getInput(), reviewer.judge().scratchFile("found.in")), origin);
    Agreement agreement = review.agreement();
    List<Entrant> doubted =
        agreement.doubted().stream().filter(one -> targets.isSought(one.name())).toList();
    if (!doubted.isEmpty()) {
      consider(doubted, review, first, origin);
    }
    Set<Entrant> suspects = new LinkedHashSet<>(agreement.failed());
    for (Failure failure : failures) {
      suspects.add(reviewer.localOf(origin).named(failure.getProgram().toString()));
    }
    agreement.sides().forEach(side -> side.members().forEach(suspects::remove));
    for (Entrant suspect : suspects) {
      if (targets.isSought(suspect.name())) {
        consider(List.of(suspect), review, first, origin);
      }
    }
    if (review.isSettled() && agreement.failed().isEmpty()) {
      failures.forEach(this::warnIfPassedNow);
    }
  }

  /** Judges the first of these, and saves the finding of them all if it is an improvement. */
  private void consider(
      List<Entrant> programs, InputReview review, Failure where, InputOrigin origin)
      throws IOException {
    Trial trial = review.failureOf(programs.get(0)).orElse(null);
    if (trial == null) {
      return;
    }
    VerdictCode verdict = VerdictCode.valueOf(trial.verdict().name());
    List<String> names =
        programs.stream()
            .map(Entrant::name)
            .filter(
                name ->
                    targets.offer(name, verdict, review.isSettled() && verdict != VerdictCode.JE))
            .toList();
    if (names.isEmpty()) {
      return;
    }
    Path folder =
        targets
            .findingOf(names.get(0))
            .map(earlier -> earlier.failure().folder())
            .orElseGet(() -> out.resolve("failure-" + ++folders));
    Finding.Origin place =
        new Finding.Origin(
            Optional.empty(),
            Optional.empty(),
            origin.name(),
            List.copyOf(where.getNumbers()),
            OptionalLong.empty(),
            Optional.of(names.get(0)));
    HardenFinding finding =
        review.save(
            trial,
            names,
            new Finding(place, verdict, trial.diagnosis(), Finding.Shrinking.NONE, folder));
    finding.keepAsOriginal();
    if (!targets.isExpected(names.get(0), verdict)) {
      finding =
          finding.refused(
              "its folder expects another verdict than " + verdict + "; fix it, or move it");
    }
    targets.add(new Targets.Found(finding, origin));
    listener.info(
        (finding.isOfSides() ? "accepted submissions disagree" : names.get(0) + " gets " + verdict)
            + " on case "
            + where.getNumbers().get(0));
  }

  private void warnIfPassedNow(Failure failure) {
    String name = failure.getProgram().toString();
    if (targets.findingOf(name).isEmpty() && unsteady.add(name)) {
      Path input = out.resolve("unsteady-" + unsteady.size() + ".in");
      OutputFile.write(input, file -> texts.copy(failure.getInput(), file));
      listener.warning(
          "%s got %s on %s, but passed when it was run again"
              .formatted(name, failure.getVerdict(), input));
    }
  }

  @Override
  public long cases() {
    return tally.cases();
  }

  @Override
  public boolean isSatisfied() {
    return tally.isSatisfied() || targets.isOver();
  }
}
