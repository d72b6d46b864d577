package casestream.problems.maze;

import casestream.problems.api.CaseReader;
import casestream.problems.api.CountedCases;
import casestream.problems.text.InputException;
import casestream.problems.text.Range;
import casestream.problems.text.Tokens;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads mazes that stand back to back, with or without their count before them. */
final class MazeReader implements CaseReader<Maze> {
  private static final int HEADER_NUMBERS = 3;

  private final Tokens input;
  private final MazeRules rules;
  private @Nullable CaseReader<Maze> layout;

  MazeReader(Tokens input, MazeRules rules) {
    this.input = input;
    this.rules = rules;
  }

  @Override
  public @Nullable Maze next() throws IOException, InputException {
    if (layout == null) {
      layout = startsWithCount() ? counted() : new BackToBack();
    }
    return layout.next();
  }

  /**
   * A first line of one number is a count, and one of three is N M K. Any other has lost its line
   * breaks, so both readings are tried. If both fail, the one that gets further names the fault.
   */
  private boolean startsWithCount() throws IOException, InputException {
    if (input.atEnd()) {
      return false;
    }
    int numbers = input.numbersPerLine(1).get(0);
    if (numbers == 1 || numbers == HEADER_NUMBERS) {
      return numbers == 1;
    }
    int withCount = input.tryReading(() -> exhaust(counted()));
    int withoutCount = input.tryReading(() -> exhaust(new BackToBack()));
    if (withCount == Tokens.NO_FAULT && withoutCount == Tokens.NO_FAULT) {
      throw input.unexpected(
          "a first line with only the number of cases or only N M K",
          ", which could be either the count or N; add a line break");
    }
    return withCount > withoutCount;
  }

  private CaseReader<Maze> counted() {
    return new CountedCases<>(input, this::readMaze);
  }

  private static void exhaust(CaseReader<Maze> mazes) throws IOException, InputException {
    while (mazes.next() != null) {
      // Only whether the reading reaches the end matters.
    }
  }

  private Maze readMaze() throws IOException, InputException {
    int size = input.nextInt(rules.size());
    int[] runners = new int[2 * input.nextInt(rules.runners())];
    int seconds = input.nextInt(rules.seconds());
    int[] walls = new int[size * size];
    input.fill(walls, rules.wall());
    Range runnerPlace = Range.of("a runner's row or column", 1, size);
    for (int index = 0; index < runners.length; index += 2) {
      runners[index] = input.nextInt(runnerPlace);
      runners[index + 1] = input.nextInt(runnerPlace);
      refuse(MazeRules.placeFault("a runner", runners[index], runners[index + 1], size, walls));
    }
    Range exitPlace = Range.of("the exit's row or column", 1, size);
    int exitRow = input.nextInt(exitPlace);
    int exitColumn = input.nextInt(exitPlace);
    Maze maze = new Maze(size, seconds, walls, runners, exitRow, exitColumn);
    refuse(MazeRules.exitFault(maze));
    return maze;
  }

  private void refuse(@Nullable String fault) throws InputException {
    if (fault != null) {
      throw input.error(fault);
    }
  }

  /** One maze or more, up to the end of the input. */
  private final class BackToBack implements CaseReader<Maze> {
    private boolean first = true;

    @Override
    public @Nullable Maze next() throws IOException, InputException {
      if (!first && input.atEnd()) {
        return null;
      }
      // An answer starts with a lone number, and enough pasted answers can spell a legal maze.
      if (!first && input.nextIsAloneOnLine()) {
        throw input.unexpected(
            "a line with N M K or the end of the input",
            ": the text after the last case is not a case (is it a pasted answer?)");
      }
      first = false;
      return readMaze();
    }
  }
}
