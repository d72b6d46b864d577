/**
 * Runs a Kafka broker and a schema registry inside this process, on a data directory, or finds the
 * process that already does, and takes its place when it ends. Only this package and {@code repair}
 * use the broker's classes. It gives {@code pipeline} a connection.
 */
package casestream.local;
