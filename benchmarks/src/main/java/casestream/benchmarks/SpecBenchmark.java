package casestream.benchmarks;

import casestream.spec.SpecText;
import casestream.spec.generate.Generated;
import casestream.spec.generate.Generator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The time that a spec's generator takes for an input of 200,000 values, over all of its styles.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseSerialGC")
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class SpecBenchmark {
  private static final Map<String, String> SPECS =
      Map.of(
          "array", "A[200000]\n|A| <= 10^9",
          "permutation", "P[200000]\nP: permutation",
          "distinct", "A[200000]\n1 <= A <= 10^9\nA: distinct",
          "ranges", "repeat 100000:\n  L R\n1 <= L <= R <= 200000",
          "tree", "repeat 100000:\n  U V\nU V: tree on 100001",
          "graph",
              "repeat 66667:\n  U V W\n1 <= W <= 10^9\nU V: graph on 30000, simple, connected");

  /** One of the specs. */
  @Param({"array", "permutation", "distinct", "ranges", "tree", "graph"})
  public String shape = "";

  @SuppressWarnings("NullAway.Init") // JMH calls prepare first
  private Generator generator;

  private long index;

  /** Parses the spec. */
  @Setup
  public void prepare() {
    generator = new SpecText(shape, SPECS.getOrDefault(shape, ""), List.of()).parse().generator();
  }

  /** Makes the next case. */
  @Benchmark
  public Generated generate() {
    return generator.generate(1, index++);
  }
}
