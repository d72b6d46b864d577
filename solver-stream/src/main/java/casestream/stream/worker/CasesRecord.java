package casestream.stream.worker;

import casestream.avro.CaseBatch;
import casestream.stream.topics.BatchKey;
import org.jspecify.annotations.Nullable;

/** A record of the cases topic, after decoding. */
sealed interface CasesRecord {
  /**
   * A batch, and the key that its fields give it.
   *
   * @param value as it was stored, with any fields of a later version
   */
  @SuppressWarnings("ArrayRecordComponent") // passed on once, and never compared
  record Decoded(BatchKey key, CaseBatch batch, byte[] value) implements CasesRecord {}

  /** What to keep of a record that is no batch. Its headers say why. */
  @SuppressWarnings("ArrayRecordComponent") // passed on once, and never compared
  record Undecodable(byte @Nullable [] value) implements CasesRecord {}
}
