package casestream.wire;

import org.apache.kafka.common.errors.RetriableException;

/** The registry gave no usable answer. That says nothing about the record being read. */
final class RegistryUnavailableException extends RetriableException {
  private static final long serialVersionUID = 1L;

  RegistryUnavailableException(String message) {
    super(message);
  }
}
