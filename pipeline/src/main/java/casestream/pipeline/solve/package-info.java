/**
 * The services behind {@code run}, {@code produce} and {@code collect}: from inputs to answer
 * files.
 */
package casestream.pipeline.solve;
