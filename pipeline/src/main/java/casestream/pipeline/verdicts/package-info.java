/**
 * Counts the verdicts of a run, and saves and shrinks its failures. Stress runs, replays and
 * resumed runs share it.
 */
package casestream.pipeline.verdicts;
