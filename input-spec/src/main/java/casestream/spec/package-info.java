/**
 * The language that describes a problem's input. {@code InputSpec} is its entry: one parsed spec
 * generates, validates and shrinks. It knows nothing of processes or Kafka, and uses {@code
 * problems} for seeded random numbers and for reading text.
 */
package casestream.spec;
