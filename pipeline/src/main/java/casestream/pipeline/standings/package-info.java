/**
 * How each program did on a package, as a run stores it and as the terminal and the report show it.
 * It uses {@code pipeline.runs} and {@code pipeline.verdicts}, and knows no package format.
 */
package casestream.pipeline.standings;
