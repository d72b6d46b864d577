/**
 * Finds the trees, graphs and grids in an input, as plain data for a picture. It uses {@code
 * spec.model} and {@code spec.input}.
 */
package casestream.spec.sketch;
