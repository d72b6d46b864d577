/**
 * Computes the frames of a Maze Runner game, which the page's script plays. The markup is in the
 * templates under {@code maze}.
 */
package casestream.pages.maze;
