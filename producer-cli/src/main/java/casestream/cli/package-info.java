/**
 * The process around a command: its streams, its logging, its signals and its exit. It hands the
 * command line to {@code cli.commands}.
 */
package casestream.cli;
