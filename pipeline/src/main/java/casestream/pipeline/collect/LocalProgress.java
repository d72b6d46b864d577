package casestream.pipeline.collect;

import casestream.avro.ResultBatch;
import java.io.IOException;
import java.util.OptionalLong;

/** What a collector knows of the publisher and the worker that its own process runs for the run. */
public interface LocalProgress {
  /** For a command that only collects. */
  LocalProgress NONE = new LocalProgress() {};

  /** Called often. Throws if the publisher or the worker has failed. */
  default void check() throws IOException {}

  /**
   * Once no more results are needed, waits until the run is sealed if this process publishes it.
   */
  default void awaitSealed() throws IOException {}

  default boolean publishes() {
    return false;
  }

  default boolean solves() {
    return false;
  }

  /** Is shown each result as it arrives, in order or not. */
  default void arrived(ResultBatch result) {}

  /** How many cases the run has at least; empty if that says nothing about its end. */
  default OptionalLong knownCases() {
    return OptionalLong.of(0);
  }
}
