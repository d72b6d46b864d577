/**
 * The runs that a cluster holds: finding them, their state, and reading their batches and results
 * in order. It uses {@code stream.topics}.
 */
package casestream.pipeline.runs;
