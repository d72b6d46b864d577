/**
 * Reads a package of Codeforces Polygon, which {@code problem.xml} describes, into the model. It
 * uses {@code packages.files}.
 */
package casestream.packages.polygon;
