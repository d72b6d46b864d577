package casestream.problems.zhang;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.problems.JudgeTexts;
import casestream.problems.api.InputLimits;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class AuntZhangTest {
  private static final AuntZhang ZHANG = new AuntZhang();

  private record Point(int x, int y, int z) {}

  /** A rotation, as where it takes the three unit vectors. */
  private record Rotation(Point x, Point y, Point z) {
    Point apply(Point p) {
      return new Point(
          p.x() * x.x() + p.y() * y.x() + p.z() * z.x(),
          p.x() * x.y() + p.y() * y.y() + p.z() * z.y(),
          p.x() * x.z() + p.y() * y.z() + p.z() * z.z());
    }

    Rotation then(UnaryOperator<Point> turn) {
      return new Rotation(turn.apply(x), turn.apply(y), turn.apply(z));
    }
  }

  @Test
  void agreesWithTheCyclesOfThe24Rotations() {
    List<Point> parts = parts();
    List<Integer> cycles = rotations().stream().map(rotation -> cycles(rotation, parts)).toList();
    assertThat(parts).hasSize(74);
    assertThat(cycles).hasSize(24);
    List<Long> colours =
        new ArrayList<>(JudgeTexts.generate(ZHANG, "mixed", 1, 300, InputLimits.RELAXED));
    LongStream.rangeClosed(1, 100).forEach(colours::add);
    for (long k : colours) {
      BigInteger fixed =
          cycles.stream().map(BigInteger.valueOf(k)::pow).reduce(BigInteger.ZERO, BigInteger::add);
      BigInteger expected = fixed.divide(BigInteger.valueOf(24)).mod(BigInteger.valueOf(10_007));
      assertThat(ZHANG.solve(k)).as("K = %s", k).isEqualTo(expected.intValue());
    }
  }

  @Test
  void kOutsideTheLimitsIsIllegal() {
    assertThat(ZHANG.illegality(101L, InputLimits.STATEMENT).orElseThrow()).contains("--relaxed");
    assertThat(ZHANG.illegality(0L, InputLimits.STATEMENT).orElseThrow())
        .doesNotContain("--relaxed");
    assertThat(ZHANG.illegality(Long.MAX_VALUE, InputLimits.RELAXED)).isPresent();
  }

  @Test
  void profilesHitWhatTheyName() {
    assertThat(generate("tiny")).containsOnly(1L, 2L, 3L, 4L, 5L);
    assertThat(generate("largest")).containsOnly(96L, 97L, 98L, 99L, 100L);
    assertThat(new HashSet<>(generate("uniform"))).hasSize(100);
    assertThat(JudgeTexts.generate(ZHANG, "boundaries", 1, 200, InputLimits.RELAXED))
        .anyMatch(k -> k % 10_007 == 0);
  }

  private static List<Long> generate(String profile) {
    return JudgeTexts.generate(ZHANG, profile, 1, 2000, InputLimits.STATEMENT);
  }

  /** The centres of the facelets, edges and corners of the cube from -3 to 3. */
  private static List<Point> parts() {
    List<Point> parts = new ArrayList<>();
    int[] values = {-3, -2, 0, 2, 3};
    for (int x : values) {
      for (int y : values) {
        for (int z : values) {
          int faces = Math.abs(x) / 3 + Math.abs(y) / 3 + Math.abs(z) / 3;
          if (faces == 1 || faces == 3 || (faces == 2 && x * y * z == 0)) {
            parts.add(new Point(x, y, z));
          }
        }
      }
    }
    return parts;
  }

  /** All that quarter turns about two axes lead to. */
  private static List<Rotation> rotations() {
    List<UnaryOperator<Point>> turns =
        List.of(p -> new Point(p.x(), -p.z(), p.y()), p -> new Point(-p.y(), p.x(), p.z()));
    List<Rotation> found = new ArrayList<>();
    found.add(new Rotation(new Point(1, 0, 0), new Point(0, 1, 0), new Point(0, 0, 1)));
    for (int index = 0; index < found.size(); index++) {
      for (UnaryOperator<Point> turn : turns) {
        Rotation next = found.get(index).then(turn);
        if (!found.contains(next)) {
          found.add(next);
        }
      }
    }
    return found;
  }

  private static int cycles(Rotation rotation, List<Point> parts) {
    Set<Point> seen = new HashSet<>();
    int cycles = 0;
    for (Point part : parts) {
      cycles += seen.contains(part) ? 0 : 1;
      Point next = part;
      while (seen.add(next)) {
        next = rotation.apply(next);
      }
    }
    return cycles;
  }
}
