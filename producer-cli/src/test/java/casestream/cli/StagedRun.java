package casestream.cli;

import casestream.cli.publish.Cargo;
import casestream.cli.publish.Lane;
import casestream.cli.publish.Publication;
import casestream.problems.Limits;
import casestream.problems.maze.MazeRunner;
import casestream.stream.payloads.Payloads;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;

/**
 * A run of mazes whose publisher waits before each part, so that a fault always strikes mid-run.
 */
final class StagedRun {
  private static final int PART = 4_000;
  private static final int BATCH = 250;

  private final Publication publication;
  private final Semaphore parts = new Semaphore(1);
  private final int cases;
  private final CompletableFuture<Void> published;

  StagedRun(Served served, String pool, int partCount) throws IOException {
    cases = PART * partCount;
    publication = Publication.prepare(served.connection, pool);
    publication.open("produce", null);
    published =
        CompletableFuture.runAsync(
            () -> {
              try {
                publication.publish(run -> feed(Payloads.of(new MazeRunner())));
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });
  }

  private <C> void feed(Payloads<C, ?> payloads) {
    Lane<C> lane = new Lane<>(id(), publication::send, Cargo.of(payloads, false));
    lane.beginFile("mazes.in");
    for (int i = 0; i < cases; i++) {
      if (i % BATCH == 0) {
        lane.flush();
      }
      if (i % PART == 0) {
        parts.acquireUninterruptibly();
      }
      lane.add(payloads.problem().profiles().get(0).generate(1, i, Limits.STATEMENT));
    }
    lane.endFile(null);
    lane.close(1);
  }

  String id() {
    return publication.run();
  }

  int batchesIn(int partCount) {
    return partCount * PART / BATCH;
  }

  void publishNextPart() {
    parts.release();
  }

  String answers() {
    published.join();
    String input = InProcess.run("generate --problem maze-runner --seed 1 --count", cases).out();
    return InProcess.withInput(input, "solve").succeeds().out();
  }
}
