/**
 * Reads the text of a spec into {@code spec.model}, or throws a {@code SpecException} that names
 * the line. Its limits keep the time and the memory small, whatever the text.
 */
package casestream.spec.syntax;
