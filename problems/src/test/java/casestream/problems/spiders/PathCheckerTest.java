package casestream.problems.spiders;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.problems.JudgeTexts;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathCheckerTest {
  private static final Trip THROUGH = new Trip(1, new Cell(1, 1, 0), new Cell(1, 1, 2));

  @Test
  void anyValidPathIsAccepted() throws Exception {
    assertThat(fault(THROUGH, "1/1 1 0/0 1 1/1 0 1/2 1 1/1 2 1/1 1 2")).isEmpty();
    assertThat(fault(THROUGH, "1/1 1 0/1 2 1/2 1 1/1 0 1/0 1 1/1 1 2")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "-1, line 1: expected 1 (a path always exists)",
    "1/0 1 1, line 2: expected the start",
    "1/1 1 0/1 1 1, line 3: expected the centre of a cell",
    "1/1 1 0/0 0 1, line 3: expected the centre of a cell",
    "1/1 1 0/3 1 0, line 3: expected a coordinate in 0..2",
    "1/1 1 0/-1 1 0, line 3: expected a coordinate in 0..2",
    "1/1 1 0/1 1 0, line 3: expected a neighbour",
    "1/1 1 0/0 1 1/2 1 1, line 4: expected a neighbour of 0 1 1",
    "1/1 1 0/0 1 1/1 1 0, line 4: expected a cell not yet visited",
    "1/1 1 0/0 1 1/1 1 2, found the end of the output",
    "1/1 1 0/0 1 1/1 0 1/2 1 1/1 1 2/1 2 1, line 7: expected the end",
    "1/1 1 0/0 1 1/1 0 1/2 1 1/1 2 1/1 1 2/1 0 1, line 8: expected the end of the output"
  })
  void brokenPathIsRejected(String lines, String fault) throws Exception {
    assertThat(fault(THROUGH, lines).orElseThrow()).contains(fault);
  }

  @ParameterizedTest
  @CsvSource({"3 3 0", "5 1 0", "3 0 1", "1 0 3", "1 1 8"})
  void jumpOrDiagonalIsRejected(String cell) throws Exception {
    Trip trip = new Trip(4, new Cell(1, 1, 0), new Cell(7, 7, 8));
    assertThat(fault(trip, "1/1 1 0/" + cell).orElseThrow()).contains("a neighbour of 1 1 0");
  }

  private static Optional<String> fault(Trip trip, String lines) throws Exception {
    return JudgeTexts.fault(new TravelingSpiders(), List.of(trip), lines.replace('/', '\n'));
  }
}
