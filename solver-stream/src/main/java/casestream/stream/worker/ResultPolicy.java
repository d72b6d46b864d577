package casestream.stream.worker;

import casestream.avro.ResultBatch;
import org.apache.kafka.common.header.Headers;

/** Decides whether what a worker made of a batch becomes that batch's result. */
@FunctionalInterface
interface ResultPolicy {
  /** For a worker that has nobody to hand a batch to. */
  ResultPolicy KEEP_ALL = (batch, headers, result) -> true;

  /** False if the batch will get its result from another attempt. */
  boolean keeps(CasesRecord.Decoded batch, Headers headers, ResultBatch result);
}
