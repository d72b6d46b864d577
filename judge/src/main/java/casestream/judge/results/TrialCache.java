package casestream.judge.results;

import casestream.judge.feedback.JuryFeedback;
import casestream.judge.run.Checking;
import casestream.judge.run.Diagnosis;
import casestream.judge.run.Judge;
import casestream.judge.run.Role;
import casestream.judge.run.Trial;
import casestream.judge.run.Verdict;
import casestream.judge.run.Warning;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * Keeps trials for later runs. A trial's entry holds its facts and the hashes of its texts, each of
 * which is an entry of its own. It holds neither the input nor an answer that was given.
 *
 * @param judge lends the files of a trial that is found
 * @param run does not find its own trials, so a first run judges even a repeated test
 */
public record TrialCache(ResultCache results, Judge judge, String run) {
  /** Stands for an accepted output, of which it only matters whether it was blank. */
  private static final String NOT_BLANK = "accepted";

  private static final String WARNING = "warning.";
  private static final String PHRASE = "phrase.";

  /** A trial, and the warnings that it gave. */
  public record Entry(Trial trial, Map<Warning, String> warnings) {}

  /** The trial's files last until the next call. Those that were not kept are empty. */
  public Optional<Entry> find(List<String> key) throws IOException {
    Properties facts = factsUnder(key);
    if (facts.isEmpty() || isOfThisRun(facts)) {
      return Optional.empty();
    }
    for (String text : List.of("expected", "output", "stderr", "transcript")) {
      String hash = facts.getProperty(text);
      if (hash != null && !results.copyTo(keyOfText(hash), fileOf(text))) {
        return Optional.empty();
      }
    }
    Map<Warning, String> warnings = new EnumMap<>(Warning.class);
    for (Warning kind : Warning.values()) {
      warnings.compute(kind, (same, none) -> facts.getProperty(WARNING + kind));
    }
    return Optional.of(new Entry(trialOf(facts), warnings));
  }

  /**
   * Replaces the key's trial. A trial that says nothing sure of the program only removes it.
   *
   * @param keepsAnswer whether the answer came from the trial, and not with the test
   */
  public void keep(List<String> key, Entry entry, boolean keepsAnswer) throws IOException {
    Properties older = factsUnder(key);
    // A program that fails one copy of a repeated test and passes another must not pass next time.
    if (isOfThisRun(older) && !fact(older, "verdict").equals(Verdict.AC.name())) {
      return;
    }
    results.remove(key);
    Trial trial = entry.trial;
    if (trial.verdict() == Verdict.JE || trial.diagnosis().mayBeTheMachine()) {
      return;
    }
    Properties facts = factsOf(trial);
    entry.warnings.forEach(
        (kind, text) -> {
          if (!kind.isAboutColdStarts()) {
            facts.setProperty(WARNING + kind, text);
          }
        });
    if (trial.verdict() == Verdict.AC) {
      facts.setProperty("standIn", Trial.isBlank(trial.output()) ? "" : NOT_BLANK);
    } else {
      keepText(facts, "output", trial.wasCutOff() ? headOf(trial.output()) : trial.output());
      keepText(facts, "stderr", trial.stderr());
      keepText(facts, "transcript", trial.transcript());
      if (keepsAnswer) {
        keepText(facts, "expected", trial.expected());
      }
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    facts.store(bytes, null);
    results.put(key, bytes.toByteArray());
  }

  /** Empty if there is no such entry. */
  private Properties factsUnder(List<String> key) throws IOException {
    Properties facts = new Properties();
    facts.load(new ByteArrayInputStream(results.get(key).orElse(new byte[0])));
    return facts;
  }

  private boolean isOfThisRun(Properties facts) {
    return run.equals(facts.getProperty("run"));
  }

  private Properties factsOf(Trial trial) {
    Properties facts = new Properties();
    facts.setProperty("run", run);
    facts.setProperty("verdict", trial.verdict().name());
    facts.setProperty("culprit", trial.diagnosis().culprit().name());
    facts.setProperty("outputLine", Long.toString(trial.diagnosis().outputLine()));
    facts.setProperty("detail", trial.detail());
    facts.setProperty("checking", trial.checking().name());
    facts.setProperty("cpuMicros", Long.toString(trial.cpuMicros()));
    facts.setProperty("peakKib", Long.toString(trial.peakKib()));
    JuryFeedback feedback = trial.feedback();
    facts.setProperty("score", Objects.toString(feedback.score(), ""));
    facts.setProperty("share", Objects.toString(feedback.share(), ""));
    for (int i = 0; i < feedback.phrases().size(); i++) {
      facts.setProperty(PHRASE + i, feedback.phrases().get(i));
    }
    return facts;
  }

  private Trial trialOf(Properties facts) throws IOException {
    Path empty = Files.write(fileOf("empty"), new byte[0]);
    List<String> phrases =
        IntStream.iterate(0, i -> facts.containsKey(PHRASE + i), i -> i + 1)
            .mapToObj(i -> fact(facts, PHRASE + i))
            .toList();
    return new Trial(
        Verdict.valueOf(fact(facts, "verdict")),
        new Diagnosis(
            Role.valueOf(fact(facts, "culprit")),
            Long.parseLong(fact(facts, "outputLine")),
            fact(facts, "detail")),
        Checking.valueOf(fact(facts, "checking")),
        Long.parseLong(fact(facts, "cpuMicros")),
        Long.parseLong(fact(facts, "peakKib")),
        empty,
        facts.containsKey("expected") ? fileOf("expected") : empty,
        facts.containsKey("output")
            ? fileOf("output")
            : Files.writeString(fileOf("output"), facts.getProperty("standIn", "")),
        facts.containsKey("stderr") ? fileOf("stderr") : empty,
        facts.containsKey("transcript") ? fileOf("transcript") : empty,
        new JuryFeedback(number(facts, "score"), number(facts, "share"), phrases));
  }

  private void keepText(Properties facts, String name, Path file) throws IOException {
    if (Files.size(file) > 0) {
      String hash = new DigestUtils("SHA-256").digestAsHex(file);
      results.put(keyOfText(hash), file);
      facts.setProperty(name, hash);
    }
  }

  /** One byte more than is ever shown, which tells that there was more. */
  private Path headOf(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return Files.write(fileOf("output"), in.readNBytes(Trial.HEAD_BYTES + 1));
    }
  }

  /** An answer must not lie where a later program can find it. */
  private Path fileOf(String text) {
    return judge.answerFile().resolveSibling("cached-" + text);
  }

  private static List<String> keyOfText(String hash) {
    return List.of("text", hash);
  }

  private static String fact(Properties facts, String name) {
    return Objects.requireNonNull(facts.getProperty(name), name);
  }

  private static @Nullable Double number(Properties facts, String name) {
    String text = fact(facts, name);
    return text.isEmpty() ? null : Double.valueOf(text);
  }
}
