/**
 * Computes the figure of a Traveling Spiders path on the unfolded cube. The markup is in the
 * templates under {@code cube}.
 */
package casestream.pages.cube;
