package casestream.benchmarks;

import casestream.pipeline.publish.ProblemNames;
import casestream.problems.api.CaseReader;
import casestream.problems.api.InputLimits;
import casestream.problems.api.JudgeFormat;
import casestream.problems.api.Problem;
import casestream.problems.api.Profile;
import casestream.problems.text.InputException;
import casestream.problems.text.InputSource;
import casestream.problems.text.TextSink;
import casestream.problems.text.Tokens;
import casestream.stream.payloads.Rendering;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** The time that one case takes to read, to solve and to write, without Kafka. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(SolverBenchmark.CASES)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseSerialGC")
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 5, time = 1)
public class SolverBenchmark {
  /** More mazes than a branch predictor can learn by heart. */
  static final int CASES = 2_000;

  /** A problem and a profile. */
  @Param({"maze-runner/mixed", "aunt-zhang/mixed", "traveling-spiders/largest"})
  public String cases = "";

  @SuppressWarnings("NullAway.Init") // JMH calls prepare first
  private Sample<?, ?> sample;

  private static final class Sample<C, A> {
    private final Problem<C, A> problem;
    private final List<C> cases;
    private final List<A> answers;
    private final InputSource input;
    private final TextSink sink = new TextSink(OutputStream.nullOutputStream());

    Sample(Problem<C, A> problem, String profileName) {
      this.problem = problem;
      Profile<C> profile = ProblemNames.profile(problem, profileName);
      cases =
          IntStream.range(0, CASES)
              .mapToObj(i -> profile.generate(1, i, InputLimits.STATEMENT))
              .toList();
      answers = cases.stream().map(problem::solve).toList();
      input =
          InputSource.of(
              "input", Rendering.bytes(out -> JudgeFormat.writeInput(problem, cases, out)));
    }

    void read(Blackhole hole) throws IOException, InputException {
      try (Tokens tokens = Tokens.open(input, hole::consume)) {
        CaseReader<C> reader = problem.reader(tokens, InputLimits.STATEMENT);
        for (C testCase = reader.next(); testCase != null; testCase = reader.next()) {
          hole.consume(testCase);
        }
      }
    }

    void solve(Blackhole hole) {
      cases.forEach(testCase -> hole.consume(problem.solve(testCase)));
    }

    void write() throws IOException {
      for (int i = 0; i < CASES; i++) {
        problem.writeAnswer(i + 1L, answers.get(i), sink);
      }
    }
  }

  @Setup
  public void prepare() {
    String[] names = cases.split("/", -1);
    sample = new Sample<>(ProblemNames.problem(names[0]), names[1]);
  }

  @Benchmark
  public void read(Blackhole hole) throws IOException, InputException {
    sample.read(hole);
  }

  @Benchmark
  public void solve(Blackhole hole) {
    sample.solve(hole);
  }

  @Benchmark
  public void write() throws IOException {
    sample.write();
  }
}
