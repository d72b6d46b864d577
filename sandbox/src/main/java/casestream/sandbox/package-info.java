/**
 * Starts processes, joins them by pipes, and holds each process tree to its limits. It knows
 * nothing of programs, verdicts or Kafka, and uses no other module. Processes are limited here, but
 * not confined.
 */
package casestream.sandbox;
