/**
 * Starts processes, holds each process tree to its limits and, on Linux, confines it. It knows
 * nothing of programs, verdicts or Kafka, and uses no other module.
 */
package casestream.sandbox;
