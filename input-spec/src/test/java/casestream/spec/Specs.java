package casestream.spec;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.problems.text.InputSource;
import casestream.spec.shrink.Oracle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Specs and inputs for tests. In a spec or an input that is written on one line, ; ends a line. */
final class Specs {
  static final Path EXAMPLES = Path.of("..", "examples", "specs");

  private Specs() {}

  static InputSpec parse(String lines) {
    return new SpecText("s", lines.replace("; ", "\n"), List.of()).parse();
  }

  static InputSpec example(String problem) throws IOException {
    return SpecText.read(InputSource.of(EXAMPLES.resolve(problem).resolve("input.spec")), List.of())
        .parse();
  }

  static List<String> exampleNames() throws IOException {
    try (Stream<Path> entries = Files.list(EXAMPLES)) {
      return entries
          .filter(Files::isDirectory)
          .map(path -> path.getFileName().toString())
          .sorted()
          .toList();
    }
  }

  static InputSource source(String text) {
    return InputSource.of("in", text.getBytes(UTF_8));
  }

  static String input(String lines) {
    return lines.replace(";", "\n") + "\n";
  }

  static String generate(InputSpec spec, long seed, long index) {
    return spec.generator().generate(seed, index).input().toString();
  }

  /** The first cases of a seed. Up to 48 of them are all small. */
  static List<String> first(int count, InputSpec spec, long seed) {
    return IntStream.range(0, count).mapToObj(index -> generate(spec, seed, index)).toList();
  }

  static long[] numbers(String text) {
    return Stream.of(text.strip().split("\\s+")).mapToLong(Long::parseLong).toArray();
  }

  /** The smallest input that the shrinker finds on which a condition holds. */
  static String shrink(InputSpec spec, String start, Predicate<String> fails) throws Exception {
    AtomicReference<String> smallest = new AtomicReference<>(start);
    Oracle oracle =
        candidate -> {
          boolean failed = fails.test(candidate.toString());
          smallest.set(failed ? candidate.toString() : smallest.get());
          return failed;
        };
    spec.shrink(source(start), false, oracle, () -> {});
    return smallest.get();
  }
}
