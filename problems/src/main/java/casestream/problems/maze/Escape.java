package casestream.problems.maze;

/**
 * How a game ends.
 *
 * @param steps the steps of all runners together
 * @param exitRow the exit's last row, from 1
 * @param exitColumn the exit's last column, from 1
 */
public record Escape(int steps, int exitRow, int exitColumn) {}
