package casestream.pipeline.jury;

import casestream.judge.build.Executable;
import casestream.judge.program.BuildException;
import casestream.judge.run.Judge;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Trial;
import casestream.judge.run.Verdict;
import casestream.packages.model.GeneratorLine;
import casestream.packages.model.ProgramSource;
import casestream.packages.model.TestCase;
import casestream.packages.model.ValidatorTest;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.programs.ProgramLoader;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.input.UnixLineEndingInputStream;

/**
 * Completes the tests of a Polygon package in a folder of ours. It makes the inputs that are only a
 * generator line and the answers that are missing, and gives Windows' files this system's line
 * ends.
 */
public record PolygonTests(PackageJury jury, LocalJudges judges, Path folder) {

  /** Builds the main solution. */
  @FunctionalInterface
  public interface Solution {
    JudgeSetup setUp(PackageJury jury) throws IOException;
  }

  /** The same tests, in files that exist. */
  public List<TestCase> complete(List<TestCase> tests, Solution solution) throws IOException {
    Map<String, GeneratorLine> lines = jury.contents().jury().generators();
    List<ProgramSource> sources =
        tests.stream()
            .flatMap(test -> Stream.ofNullable(lines.get(test.name())))
            .map(GeneratorLine::generator)
            .distinct()
            .toList();
    List<Executable> generators = judges.map(sources, (source, unused) -> build(source));
    boolean lacksAnswers = tests.stream().anyMatch(test -> !Files.exists(test.answer()));
    Optional<JudgeSetup> solver =
        lacksAnswers ? Optional.of(solution.setUp(jury)) : Optional.empty();
    return judges.map(
        tests,
        (test, judge) -> {
          GeneratorLine line = lines.get(test.name());
          Path input =
              line == null
                  ? withLineFeeds(test.input())
                  : generate(test, line, generators.get(sources.indexOf(line.generator())), judge);
          return test.movedTo(
              input,
              Files.exists(test.answer())
                  ? withLineFeeds(test.answer())
                  : solve(test, input, solver.orElseThrow(), judge));
        });
  }

  /** The same tests of the validator and the checker, with this system's line ends. */
  public List<ValidatorTest> converted(List<ValidatorTest> tests) throws IOException {
    List<ValidatorTest> converted = new ArrayList<>();
    for (ValidatorTest one : tests) {
      TestCase test = one.test();
      converted.add(
          new ValidatorTest(
              test.movedTo(withLineFeeds(test.input()), withLineFeeds(test.answer())),
              one.output().isEmpty()
                  ? one.output()
                  : Optional.of(withLineFeeds(one.output().get())),
              one.isValid()));
    }
    return converted;
  }

  private Executable build(ProgramSource generator) throws IOException {
    try {
      return jury.loader().built(jury.buildOwn(generator));
    } catch (BuildException e) {
      throw ProgramLoader.refusal(e);
    }
  }

  private Path generate(TestCase test, GeneratorLine line, Executable generator, Judge judge)
      throws IOException {
    Path made = folder.resolve(test.name() + ".in");
    List<String> words = new ArrayList<>(List.of("input", line.file().orElse("")));
    words.addAll(line.args());
    return judges
        .cache()
        .make(
            made,
            List.of(generator),
            words,
            () -> runGenerator(test, line, generator, made, judge));
  }

  private void runGenerator(
      TestCase test, GeneratorLine line, Executable generator, Path made, Judge judge)
      throws IOException {
    Optional<String> fault =
        judge.generateTo(generator, line.args(), line.file(), made, judges.cancellation());
    if (fault.isPresent()) {
      throw new BadInputException(
          "%s cannot be made by '%s %s': %s"
              .formatted(
                  test.input(),
                  line.generator().name(),
                  String.join(" ", line.args()),
                  fault.get()));
    }
  }

  private Path solve(TestCase test, Path input, JudgeSetup solver, Judge judge) throws IOException {
    Path made = folder.resolve(test.name() + ".ans");
    List<String> words =
        List.of("answer", judges.cache().digestOf(input), solver.files().toString());
    return judges
        .cache()
        .make(
            made,
            new TreeMap<>(solver.programs()).values(),
            words,
            () -> Files.copy(runSolution(test, input, solver, judge), made));
  }

  private Path runSolution(TestCase test, Path input, JudgeSetup solver, Judge judge)
      throws IOException {
    Trial trial = judge.solve(solver, input, judges.cancellation());
    if (trial.verdict() != Verdict.AC) {
      throw new BadInputException(
          "%s cannot be made: the main solution gets %s: %s"
              .formatted(test.answer(), trial.verdict(), trial.detail()));
    }
    return trial.output();
  }

  /** The file itself if it needs no change. A copy keeps the end of its path, for messages. */
  private Path withLineFeeds(Path file) throws IOException {
    Path whole = file.toAbsolutePath().normalize();
    Path copy =
        folder.resolve(whole.subpath(Math.max(0, whole.getNameCount() - 2), whole.getNameCount()));
    Files.createDirectories(copy.resolveSibling(""));
    try (InputStream in =
        new UnixLineEndingInputStream(new BufferedInputStream(Files.newInputStream(file)), false)) {
      Files.copy(in, copy, StandardCopyOption.REPLACE_EXISTING);
    }
    if (Files.size(copy) < Files.size(file)) {
      return copy;
    }
    Files.delete(copy);
    return file;
  }
}
