/**
 * Maze Runner: its reader, solver, trace, generators and shrinker. It uses {@code problems.api} and
 * {@code problems.text}.
 */
package casestream.problems.maze;
