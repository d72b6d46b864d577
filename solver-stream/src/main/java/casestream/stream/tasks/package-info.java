/**
 * Runs the programs of a batch's task through the judge, and records the verdicts. Every program
 * from a topic is obtained here, after a check that it is trusted. It uses no Kafka client.
 */
package casestream.stream.tasks;
