/**
 * An Avro serde in Confluent's wire format, and its client for the schema registry. It uses Avro
 * and Kafka's serde interfaces, and knows none of our topics.
 */
package casestream.wire;
