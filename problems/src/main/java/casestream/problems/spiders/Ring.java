package casestream.problems.spiders;

/** The cells that circle a box around one axis, numbered in order from 0. */
final class Ring {
  private final int across;
  private final int up;
  private final int width;
  private final int height;

  Ring(Box box, int axis) {
    across = (axis + 1) % 3;
    up = (axis + 2) % 3;
    width = box.rings(across);
    height = box.rings(up);
  }

  int length() {
    return 2 * (width + height);
  }

  /** The position of a cell that is not on an end face of the axis. */
  int position(int cell) {
    int column = Box.layer(cell, across);
    int row = Box.layer(cell, up);
    if (row == 0) {
      return column - 1;
    }
    if (column == width + 1) {
      return width + row - 1;
    }
    return row == height + 1 ? 2 * width + height - column : length() - row;
  }

  /** The cell at each position, in layer 0 of the axis; twice over, so that no strip wraps. */
  int[] cellsTwice() {
    int[] cells = new int[2 * length()];
    for (int column = 1; column <= width; column++) {
      put(column, 0, cells);
      put(column, height + 1, cells);
    }
    for (int row = 1; row <= height; row++) {
      put(0, row, cells);
      put(width + 1, row, cells);
    }
    System.arraycopy(cells, 0, cells, length(), length());
    return cells;
  }

  private void put(int column, int row, int[] cells) {
    int cell = column * Box.unit(across) + row * Box.unit(up);
    cells[position(cell)] = cell;
  }
}
