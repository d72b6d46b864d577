package casestream.pages.cube;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.problems.spiders.Cell;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CubeNetTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 6})
  void theNetHoldsEachCellOnceAndCutsSevenEdges(int n) {
    CubeNet net = new CubeNet(n);
    List<Cell> cells = new ArrayList<>();
    for (CubeNet.Face face : CubeNet.FACES) {
      for (int i = 0; i < n * n; i++) {
        cells.add(net.cell(face, i / n, i % n));
      }
    }
    assertThat(cells.stream().map(cell -> net.index(net.place(cell)))).doesNotHaveDuplicates();
    int cutMoves = 0;
    for (Cell from : cells) {
      List<Cell> neighbours = cells.stream().filter(to -> net.adjoin(from, to)).toList();
      assertThat(neighbours.stream().map(to -> net.border(from, to).minus(net.place(from))))
          .map(String::valueOf)
          .containsExactlyInAnyOrder("1 0", "-1 0", "0 1", "0 -1");
      for (Cell to : neighbours) {
        cutMoves += net.border(from, to).equals(net.border(to, from)) ? 0 : 1;
      }
    }
    assertThat(cutMoves).isEqualTo(2 * 7 * n);
  }
}
