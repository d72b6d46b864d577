/**
 * Reads the ICPC problem package format, legacy and 2025-09, into the model. It uses {@code
 * packages.files} and SnakeYAML.
 */
package casestream.packages.icpc;
