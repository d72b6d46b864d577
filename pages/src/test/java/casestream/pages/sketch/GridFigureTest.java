package casestream.pages.sketch;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.spec.sketch.Sketch;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GridFigureTest {
  private static List<String> shades(String... row) {
    GridFigure grid = GridFigure.of(new Sketch.Grid("", List.of(List.of(row))));
    return Stream.of(row).map(grid::shadeOf).toList();
  }

  @Test
  void wallsStandOutAndOtherCharactersGetATintEach() {
    assertThat(shades("#", ".", "S", "*", "S"))
        .containsExactly("wall", "floor", "tint1", "tint0", "tint1");
    assertThat(shades("*", ".")).containsExactly("wall", "floor");
    assertThat(shades("1", "0")).containsExactly("wall", "floor");
  }

  @Test
  void aLetterAmongManyIsNoWall() {
    assertThat(shades("a", "b", "c", "d", "x")).doesNotHaveDuplicates().doesNotContain("wall");
  }

  @Test
  void numbersAreNotShaded() {
    assertThat(shades("0", "1", "7")).containsOnly("number");
    assertThat(shades("0", "1", "-1")).containsOnly("number");
  }
}
