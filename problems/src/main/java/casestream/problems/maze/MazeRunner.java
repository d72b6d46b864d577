package casestream.problems.maze;

import casestream.problems.api.CaseReader;
import casestream.problems.api.Cost;
import casestream.problems.api.InputLimits;
import casestream.problems.api.Problem;
import casestream.problems.api.Profile;
import casestream.problems.text.OutputFault;
import casestream.problems.text.OutputTokens;
import casestream.problems.text.TextSink;
import casestream.problems.text.Tokens;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Runners walk to the exit of a maze, a part of which turns every second. */
public final class MazeRunner implements Problem<Maze, Escape> {
  /** N, K, the exit, and the lengths and tags that go with the arrays. */
  private static final int FIXED_RECORD_BYTES = 20;

  /** Eight digits of steps and three for each coordinate, with separators. */
  private static final int OUTPUT_BYTES = 17;

  @Override
  public String id() {
    return "maze-runner";
  }

  @Override
  public String title() {
    return "Maze Runner (Codetree, Samsung SW test, first half of 2023)";
  }

  @Override
  public String describe(InputLimits limits) {
    MazeRules rules = MazeRules.of(limits);
    return String.join(
        ", ",
        rules.size().describe(),
        rules.runners().describe(),
        rules.seconds().describe(),
        "walls up to " + rules.wall().max());
  }

  /** N M K, perhaps after a count, and then a row as wide as the statement's smallest or wider. */
  @Override
  public boolean hasShape(List<Integer> numbersPerLine) {
    int header = !numbersPerLine.isEmpty() && numbersPerLine.get(0) == 1 ? 1 : 0;
    return numbersPerLine.size() > header + 1
        && numbersPerLine.get(header) == 3
        && numbersPerLine.get(header + 1) >= 4;
  }

  @Override
  public CaseReader<Maze> reader(Tokens input, InputLimits limits) {
    return new MazeReader(input, MazeRules.of(limits));
  }

  @Override
  public Optional<String> illegality(Maze maze, InputLimits limits) {
    return Optional.ofNullable(MazeRules.of(limits).fault(maze));
  }

  @Override
  public Cost cost(Maze maze) {
    int wallBits = 0;
    for (int strength : maze.walls()) {
      wallBits |= strength;
    }
    int cells = maze.walls().length;
    int coordinates = maze.runners().length;
    int recordBytes = FIXED_RECORD_BYTES + (wallBits > 0xFF ? 4 * cells : cells) + coordinates;
    long nanosPerSecond = 10 + 2L * coordinates + cells / 4;
    return new Cost(recordBytes, OUTPUT_BYTES, 100 + maze.seconds() * nanosPerSecond);
  }

  @Override
  public Escape solve(Maze maze) {
    return Game.play(maze);
  }

  @Override
  public int casesPerInput() {
    return 1;
  }

  @Override
  public void writeHeader(long cases, TextSink out) {
    // The judge's input has no count.
  }

  @Override
  public void writeCase(Maze maze, TextSink out) throws IOException {
    out.writeNumber(maze.size(), ' ');
    out.writeNumber(maze.runners().length / 2, ' ');
    out.writeNumber(maze.seconds(), '\n');
    writeRows(maze.walls(), maze.size(), out);
    writeRows(maze.runners(), 2, out);
    out.writeNumber(maze.exitRow(), ' ');
    out.writeNumber(maze.exitColumn(), '\n');
  }

  @Override
  public void writeAnswer(long number, Escape escape, TextSink out) throws IOException {
    out.writeNumber(escape.steps(), '\n');
    out.writeNumber(escape.exitRow(), ' ');
    out.writeNumber(escape.exitColumn(), '\n');
  }

  @Override
  public Optional<OutputFault> check(long number, Maze maze, OutputTokens output)
      throws IOException {
    Escape escape = solve(maze);
    Optional<OutputFault> fault = output.expect(escape.steps(), "the steps");
    if (fault.isEmpty()) {
      fault = output.expect(escape.exitRow(), "the exit's row");
    }
    return fault.isPresent() ? fault : output.expect(escape.exitColumn(), "the exit's column");
  }

  @Override
  public List<Profile<Maze>> profiles() {
    return MazeProfiles.ALL;
  }

  @Override
  public Iterable<Maze> shrink(Maze maze, InputLimits limits) {
    return new MazeShrinker(maze, MazeRules.of(limits));
  }

  @Override
  public boolean canTrace() {
    return true;
  }

  @Override
  public void writeTrace(long number, Maze maze, TextSink out) throws IOException {
    MazeTrace.write(number, maze, out);
  }

  private static void writeRows(int[] values, int width, TextSink out) throws IOException {
    for (int start = 0; start < values.length; start += width) {
      for (int column = 0; column < width; column++) {
        out.writeNumber(values[start + column], column == width - 1 ? '\n' : ' ');
      }
    }
  }
}
