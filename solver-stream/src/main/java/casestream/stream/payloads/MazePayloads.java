package casestream.stream.payloads;

import static casestream.stream.payloads.IllegalBatchException.expect;

import casestream.avro.FileSlice;
import casestream.avro.MazeAnswers;
import casestream.avro.MazeCase;
import casestream.avro.MazeCases;
import casestream.avro.MazeEscape;
import casestream.problems.api.InputLimits;
import casestream.problems.maze.Escape;
import casestream.problems.maze.Maze;
import casestream.problems.maze.MazeRunner;
import java.nio.ByteBuffer;
import java.util.List;

record MazePayloads(MazeRunner problem) implements Payloads<Maze, Escape> {
  @Override
  public MazeCases encodeCases(List<Maze> cases) {
    return new MazeCases(cases.stream().map(MazePayloads::encode).toList());
  }

  @Override
  public List<Maze> decodeCases(Object payload, InputLimits limits) {
    return expect(MazeCases.class, payload).getCases().stream().map(MazePayloads::decode).toList();
  }

  @Override
  public MazeAnswers encodeAnswers(List<Escape> answers, List<FileSlice> files) {
    return new MazeAnswers(
        answers.stream().map(e -> new MazeEscape(e.steps(), e.exitRow(), e.exitColumn())).toList());
  }

  @Override
  public Answers decodeAnswers(Object payload) {
    return new TypedAnswers<>(
        problem,
        expect(MazeAnswers.class, payload).getEscapes(),
        e -> new Escape(e.getSteps(), e.getExitRow(), e.getExitColumn()));
  }

  private static MazeCase encode(Maze maze) {
    return new MazeCase(
        maze.size(),
        maze.seconds(),
        pack(maze.walls()),
        pack(maze.runners()),
        maze.exitRow(),
        maze.exitColumn());
  }

  private static Maze decode(MazeCase maze) {
    ByteBuffer walls = maze.getWalls();
    boolean wide = walls.remaining() == (long) Integer.BYTES * maze.getSize() * maze.getSize();
    return new Maze(
        maze.getSize(),
        maze.getSeconds(),
        wide ? unpackWide(walls) : unpack(walls),
        unpack(maze.getRunners()),
        maze.getExitRow(),
        maze.getExitColumn());
  }

  /** One byte a value if they all fit, and otherwise four. */
  private static ByteBuffer pack(int[] values) {
    byte[] bytes = new byte[values.length];
    int bits = 0;
    for (int i = 0; i < values.length; i++) {
      bytes[i] = (byte) values[i];
      bits |= values[i];
    }
    if (bits >>> Byte.SIZE == 0) {
      return ByteBuffer.wrap(bytes);
    }
    ByteBuffer wide = ByteBuffer.allocate(Integer.BYTES * values.length);
    wide.asIntBuffer().put(values);
    return wide;
  }

  private static int[] unpack(ByteBuffer buffer) {
    int[] values = new int[buffer.remaining()];
    int start = buffer.position();
    for (int i = 0; i < values.length; i++) {
      values[i] = Byte.toUnsignedInt(buffer.get(start + i));
    }
    return values;
  }

  private static int[] unpackWide(ByteBuffer buffer) {
    int[] values = new int[buffer.remaining() / Integer.BYTES];
    buffer.asIntBuffer().get(values);
    return values;
  }
}
