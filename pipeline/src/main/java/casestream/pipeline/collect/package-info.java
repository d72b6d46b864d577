/**
 * The reading side of a live run: it waits for results, explains a stall, and writes answer files.
 * It uses {@code pipeline.runs}, {@code pipeline.files} and the names of the problems.
 */
package casestream.pipeline.collect;
