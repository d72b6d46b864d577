package casestream.pages.sketch;

import casestream.pipeline.messages.Quantities;
import casestream.spec.sketch.Sketch;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * What the picture of a grid shows.
 *
 * @param shades the class in sketch.css of each character; empty if the cells are numbers
 */
public record GridFigure(String title, List<List<String>> rows, Map<String, String> shades) {
  private static final List<String> FLOORS = List.of(".", "0", "_", " ");

  /** The first of these that a grid has is its wall. */
  private static final List<String> WALLS = List.of("#", "*", "X", "x", "1");

  private static final int TINTS = 8;

  static GridFigure of(Sketch.Grid grid) {
    Set<String> values = new TreeSet<>();
    grid.rows().forEach(values::addAll);
    return new GridFigure(grid.title(), grid.rows(), areNumbers(values) ? Map.of() : shade(values));
  }

  /** A grid of only 0 and 1 is more often a map than a matrix, so it counts as characters. */
  private static boolean areNumbers(Set<String> values) {
    boolean digits = values.stream().allMatch(value -> value.matches("[0-9]"));
    return digits
        ? !List.of("0", "1").containsAll(values)
        : values.stream().anyMatch(value -> value.codePointCount(0, value.length()) > 1);
  }

  private static Map<String, String> shade(Set<String> characters) {
    Map<String, String> shades = new HashMap<>();
    // Among many letters or digits, an X or a 1 is no wall, and a 0 is no floor.
    boolean varied = characters.stream().filter(GridFigure::isLetterOrDigit).count() > 4;
    List<String> known =
        characters.stream().filter(character -> !varied || !isLetterOrDigit(character)).toList();
    FLOORS.stream()
        .filter(known::contains)
        .findFirst()
        .ifPresent(floor -> shades.put(floor, "floor"));
    WALLS.stream().filter(known::contains).findFirst().ifPresent(wall -> shades.put(wall, "wall"));
    int tinted = 0;
    for (String character : characters) {
      if (!shades.containsKey(character)) {
        shades.put(character, "tint" + tinted++ % TINTS);
      }
    }
    return shades;
  }

  private static boolean isLetterOrDigit(String character) {
    return character.codePoints().allMatch(Character::isLetterOrDigit);
  }

  public int columns() {
    return rows.isEmpty() ? 0 : rows.get(0).size();
  }

  /** Such as {@code 3 rows, 4 columns}. */
  public String summary() {
    return Quantities.count(rows.size(), "row") + ", " + Quantities.count(columns(), "column");
  }

  /** The class of a cell in sketch.css. */
  public String shadeOf(String cell) {
    return shades.getOrDefault(cell, "number");
  }
}
