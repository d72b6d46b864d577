/**
 * All that reaches the terminal: messages, progress, tables, summaries and JSON. It also defines
 * the exit codes.
 */
package casestream.cli.output;
