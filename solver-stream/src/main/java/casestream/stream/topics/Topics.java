package casestream.stream.topics;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.problems.builtin.Problems;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;

/** The names of the topics and of the record headers. They are a public interface. */
public final class Topics {
  public static final String CASES = "casestream.cases";
  public static final String RUNS = "casestream.runs";
  public static final String BLOBS = "casestream.blobs";
  public static final String DEAD_LETTERS = "casestream.dead-letters";

  /** The lane of every batch that has a task. */
  public static final String PROGRAMS_LANE = "programs";

  /** On a batch: the pool that it is addressed to. */
  public static final String POOL_HEADER = "pool";

  /** On a result: how many cases it settles, so that progress needs no decoding. */
  public static final String CASES_HEADER = "cases";

  /** On a result: the worker that gave it. */
  public static final String WORKER_HEADER = "worker";

  /** On a batch that was handed to another worker: those that could not solve it, with commas. */
  public static final String TRIED_HEADER = "tried";

  /** On a dead letter: why it could not be decoded. */
  public static final String REASON_HEADER = "reason";

  /** On a dead letter: the partition and offset that it came from. */
  public static final String ORIGIN_HEADER = "origin";

  /** The largest value written, which leaves room for key and headers under Kafka's 1 MiB. */
  public static final int MAX_VALUE_BYTES = 1_000_000;

  private Topics() {}

  /** Where the outcomes of a lane go. */
  public static String results(String lane) {
    return "casestream.results." + lane;
  }

  /** Every results topic. */
  public static List<String> results() {
    return Stream.concat(Problems.all().stream().map(p -> p.id()), Stream.of(PROGRAMS_LANE))
        .map(Topics::results)
        .toList();
  }

  /** The topics where a batch ends up, one way or the other. */
  public static List<String> outcomes() {
    return Stream.concat(results().stream(), Stream.of(DEAD_LETTERS)).toList();
  }

  /** The topics that hold the records of runs, and that are cut when runs are pruned. */
  public static List<String> data() {
    return Stream.concat(Stream.of(CASES, BLOBS), outcomes().stream()).toList();
  }

  /** The text of a record's header; empty if it has none of that name. */
  public static Optional<String> header(Headers headers, String name) {
    return Optional.ofNullable(headers.lastHeader(name))
        .map(Header::value)
        .map(value -> new String(value, UTF_8));
  }
}
