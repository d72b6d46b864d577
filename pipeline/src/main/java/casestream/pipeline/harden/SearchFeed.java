package casestream.pipeline.harden;

import casestream.avro.StoredGeneratorCall;
import casestream.avro.Task;
import casestream.avro.TextCase;
import casestream.pipeline.collect.ResultHandler;
import casestream.pipeline.publish.BatchCutter;
import casestream.pipeline.publish.BatchSizes;
import casestream.pipeline.publish.CaseCodec;
import casestream.pipeline.publish.Feed;
import casestream.pipeline.publish.Publication;
import casestream.stream.topics.TextStore;
import java.io.IOException;
import java.util.List;
import java.util.function.BiFunction;

/**
 * Publishes the cases of a search, a batch from each origin in turn. It stays close to the results,
 * so that a submission that has been caught soon stops running.
 */
record SearchFeed(
    List<InputOrigin> origins,
    SearchTasks tasks,
    Targets targets,
    long count,
    ResultHandler results)
    implements Feed {
  private static final long FIRST_LEAD = 16;
  private static final long LONGEST_LEAD = 4_000;

  @Override
  public void publish(Publication run) throws IOException {
    if (origins.get(0).maker() instanceof InputOrigin.BySpec) {
      publish(run, CaseCodec.ofSeeds(), (origin, index) -> index);
    } else {
      publish(run, CaseCodec.ofTexts(), this::callAt);
    }
  }

  private TextCase callAt(InputOrigin origin, long index) {
    List<CharSequence> args = List.copyOf(((InputOrigin.ByGenerator) origin.maker()).args());
    return new TextCase(
        TextStore.inline(new byte[0]),
        null,
        new StoredGeneratorCall(args, InputOrigin.seedAt(tasks.seed(), index), 1));
  }

  private <C> void publish(
      Publication run, CaseCodec<C> codec, BiFunction<InputOrigin, Long, C> caseAt)
      throws IOException {
    BatchCutter<C> cutter = new BatchCutter<>(run.run(), run::send, codec);
    long sent = 0;
    for (int batch = 0; sent < count && awaitRoom(run, sent); batch++) {
      InputOrigin origin = origins.get(batch % origins.size());
      Task task = tasks.of(origin, targets.lineup());
      int fitting = run.sizes(task, BatchSizes.ofSpec()).applyAsInt(batch / origins.size());
      int size = (int) Math.min(count - sent, fitting);
      cutter.assign(task, sequence -> size);
      cutter.continueFile(origin.name(), sent);
      for (int i = 0; i < size; i++) {
        cutter.add(caseAt.apply(origin, sent++));
      }
      cutter.flush();
    }
    cutter.close(1);
  }

  /** False once the search has ended. */
  private boolean awaitRoom(Publication run, long sent) {
    while (!results.isSatisfied()
        && sent - results.cases() >= Math.min(LONGEST_LEAD, FIRST_LEAD + results.cases() / 3)) {
      run.pause(5);
    }
    return !results.isSatisfied();
  }
}
