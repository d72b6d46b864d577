package casestream.stream.topics;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.avro.CaseBatch;
import casestream.avro.ResultBatch;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Names a batch and its result: the record key {@code RUN/LANE/SEQUENCE}. */
public record BatchKey(String run, String lane, int sequence) {
  private static final String NAME = "([A-Za-z0-9][A-Za-z0-9._-]{0,63})";
  private static final Pattern FORM = Pattern.compile(NAME + "/" + NAME + "/([0-9]{1,9})");

  /** Reads a record's key; empty if it has another form. */
  public static Optional<BatchKey> parse(byte @Nullable [] key) {
    return key == null ? Optional.empty() : parse(new String(key, UTF_8));
  }

  private static Optional<BatchKey> parse(String key) {
    Matcher parts = FORM.matcher(key);
    return parts.matches()
        ? Optional.of(
            new BatchKey(parts.group(1), parts.group(2), Integer.parseInt(parts.group(3))))
        : Optional.empty();
  }

  /** The key that a batch must have; empty if its fields cannot form one. */
  public static Optional<BatchKey> of(CaseBatch batch) {
    CharSequence lane = batch.getTask() == null ? batch.getProblem() : Topics.PROGRAMS_LANE;
    return parse(batch.getRun() + "/" + lane + "/" + batch.getSequence());
  }

  /** The key that a result must have; empty if its fields cannot form one. */
  public static Optional<BatchKey> of(ResultBatch result) {
    return parse(result.getRun() + "/" + result.getLane() + "/" + result.getSequence());
  }

  /** The key as it is written. */
  public byte[] bytes() {
    return toString().getBytes(UTF_8);
  }

  @Override
  public String toString() {
    return run + "/" + lane + "/" + sequence;
  }
}
