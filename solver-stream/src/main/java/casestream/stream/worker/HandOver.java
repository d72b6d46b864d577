package casestream.stream.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.avro.ResultBatch;
import casestream.stream.payloads.UnsolvedBatchException;
import casestream.stream.topics.Cluster;
import casestream.stream.topics.ClusterException;
import casestream.stream.topics.Topics;
import java.util.ArrayList;
import java.util.List;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.header.Headers;

/**
 * Gives a batch that this worker cannot solve to another of its pool. The batch is written again,
 * to a partition of a worker that has not tried it. The last worker's outcome stands.
 */
record HandOver(Cluster cluster, String pool, WorkerState state, WorkerLog log)
    implements ResultPolicy {
  static final int MOST_ATTEMPTS = 100;

  private static final long REBALANCE_PAUSE_MILLIS = 1_000;

  @Override
  public boolean keeps(CasesRecord.Decoded batch, Headers headers, ResultBatch result) {
    boolean isHandedOver =
        UnsolvedBatchException.dependsOnWorker(result.getOutcome()) && handOver(batch, headers);
    log.attempted(result, isHandedOver);
    return !isHandedOver;
  }

  private boolean handOver(CasesRecord.Decoded batch, Headers headers) {
    List<String> tried = new ArrayList<>();
    Topics.header(headers, Topics.TRIED_HEADER)
        .ifPresent(names -> tried.addAll(List.of(names.split(",", MOST_ATTEMPTS))));
    tried.add(state.worker());
    try {
      List<PoolThread> threads = Pools.threads(cluster, pool);
      List<PoolThread> untried =
          threads.stream().filter(thread -> !tried.contains(thread.worker())).toList();
      if (untried.isEmpty() || tried.size() >= MOST_ATTEMPTS) {
        return false;
      }
      List<Integer> partitions = partitionsOf(untried);
      if (partitionsOf(threads).isEmpty()) {
        // The pool is rebalancing, and cannot finish while this thread waits. So the batch goes
        // anywhere, and is handed over again if need be.
        state.cancellationFor(batch.key().run()).pause(REBALANCE_PAUSE_MILLIS);
        partitions = List.of(0);
      }
      if (!partitions.isEmpty()) {
        send(batch, partitions.get(batch.key().sequence() % partitions.size()), tried);
      }
      return !partitions.isEmpty();
    } catch (ClusterException e) {
      if (!(e.getCause() instanceof AuthorizationException)) {
        throw e;
      }
      log.cannotHandOver(e);
      return false;
    }
  }

  private static List<Integer> partitionsOf(List<PoolThread> threads) {
    return threads.stream().flatMap(thread -> thread.partitions().stream()).toList();
  }

  /** Returns once the copy is stored, since the offset of the original is committed afterwards. */
  private void send(CasesRecord.Decoded batch, int partition, List<String> tried) {
    var copy = new ProducerRecord<>(Topics.CASES, partition, batch.key().bytes(), batch.value());
    copy.headers()
        .add(Topics.POOL_HEADER, pool.getBytes(UTF_8))
        .add(Topics.TRIED_HEADER, String.join(",", tried).getBytes(UTF_8));
    cluster.await(cluster.send(copy), "hand a batch to another worker");
  }
}
