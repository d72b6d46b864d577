/**
 * The page of a stored run: its counts, times, workers and failures. It reads the run through
 * {@code pipeline}, and draws failures through {@code pages.cases}.
 */
package casestream.pages.report;
