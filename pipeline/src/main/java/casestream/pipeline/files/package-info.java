/**
 * The user's files: inputs, outputs that appear whole or not at all, and the data directory. It
 * finds inputs with {@code packages.files}, and knows nothing of Kafka.
 */
package casestream.pipeline.files;
