/**
 * One class for each command, which reads its options, calls one service and prints the result.
 * {@code Wiring} makes the services, and {@code Commands} turns exceptions into exit codes.
 */
package casestream.cli.commands;
