package casestream.pages.cube;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import casestream.problems.spiders.Cell;
import casestream.problems.spiders.TravelingSpiders;
import casestream.problems.spiders.Trip;
import casestream.problems.text.OutputFault;
import casestream.problems.text.OutputTokens;
import casestream.problems.text.TextSink;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrintedPathTest {
  private final TravelingSpiders spiders = new TravelingSpiders();

  private static OutputTokens tokens(List<String> lines) {
    return new OutputTokens(new ByteArrayInputStream(String.join("\n", lines).getBytes(UTF_8)));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 5})
  void theMarkedStepIsTheOneThatTheCheckerNames(int n) throws IOException {
    Trip trip = new Trip(n, new Cell(1, 0, 1), new Cell(1, 2 * n, 1));
    ByteArrayOutputStream right = new ByteArrayOutputStream();
    TextSink sink = new TextSink(right);
    spiders.writeAnswer(1, spiders.solve(trip), sink);
    sink.flush();
    Random random = new Random(n);
    for (int trial = 0; trial < 400; trial++) {
      List<String> lines = new ArrayList<>(right.toString(UTF_8).lines().toList());
      int one = 1 + random.nextInt(6 * n * n);
      int other = 1 + random.nextInt(6 * n * n);
      switch (trial % 4) {
        case 0 -> Collections.swap(lines, one, other);
        case 1 -> lines.set(one, lines.get(other));
        case 2 -> Collections.reverse(lines.subList(one, lines.size()));
        default -> lines.set(one, List.of("1 1 1", "x y z", "0 1 99999999999").get(other % 3));
      }
      Optional<String> fault = spiders.check(1, trip, tokens(lines)).map(OutputFault::message);
      int legal = PrintedPath.read(trip, tokens(lines)).legal();
      if (fault.isPresent()) {
        assertThat(fault.get()).startsWith("output line " + (legal + 2) + ":");
      } else {
        assertThat(legal).isEqualTo(6 * n * n);
      }
    }
  }
}
