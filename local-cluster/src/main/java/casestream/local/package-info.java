/**
 * Runs a Kafka broker and a schema registry inside this process, on a data directory, or finds the
 * process that already does. It is the only package that uses the broker's classes. It gives {@code
 * pipeline} a connection.
 */
package casestream.local;
