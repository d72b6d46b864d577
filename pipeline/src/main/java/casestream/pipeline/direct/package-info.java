/**
 * The work behind {@code solve}, {@code check} and {@code generate}, which use no Kafka and store
 * no run.
 */
package casestream.pipeline.direct;
