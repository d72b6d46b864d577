package casestream.stream.payloads;

import static casestream.stream.payloads.IllegalBatchException.expect;

import casestream.avro.CubeCell;
import casestream.avro.FileSlice;
import casestream.avro.SpiderAnswers;
import casestream.avro.SpiderCase;
import casestream.avro.SpiderCases;
import casestream.avro.SpiderPath;
import casestream.problems.api.InputLimits;
import casestream.problems.spiders.Cell;
import casestream.problems.spiders.Tour;
import casestream.problems.spiders.TravelingSpiders;
import casestream.problems.spiders.Trip;
import casestream.stream.topics.TextStore;
import java.nio.ByteBuffer;
import java.util.List;

record SpiderPayloads(TravelingSpiders problem) implements Payloads<Trip, Tour> {
  @Override
  public SpiderCases encodeCases(List<Trip> cases) {
    return new SpiderCases(
        cases.stream()
            .map(t -> new SpiderCase(t.n(), encode(t.start()), encode(t.end())))
            .toList());
  }

  @Override
  public List<Trip> decodeCases(Object payload, InputLimits limits) {
    return expect(SpiderCases.class, payload).getCases().stream()
        .map(c -> new Trip(c.getN(), decode(c.getStart()), decode(c.getEnd())))
        .toList();
  }

  @Override
  public SpiderAnswers encodeAnswers(List<Tour> answers, List<FileSlice> files) {
    return new SpiderAnswers(
        answers.stream()
            .map(t -> new SpiderPath(t.n(), encode(t.start()), ByteBuffer.wrap(t.moves())))
            .toList());
  }

  @Override
  public Answers decodeAnswers(Object payload) {
    return new TypedAnswers<>(
        problem,
        expect(SpiderAnswers.class, payload).getPaths(),
        p -> new Tour(p.getN(), decode(p.getStart()), TextStore.bytesOf(p.getMoves())));
  }

  private static CubeCell encode(Cell cell) {
    return new CubeCell(cell.x(), cell.y(), cell.z());
  }

  private static Cell decode(CubeCell cell) {
    return new Cell(cell.getX(), cell.getY(), cell.getZ());
  }
}
