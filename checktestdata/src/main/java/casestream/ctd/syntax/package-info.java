/**
 * Turns the text of a script into the commands of {@code run}, or says on which line it is
 * malformed. Nothing is evaluated here.
 */
@NullMarked
package casestream.ctd.syntax;

import org.jspecify.annotations.NullMarked;
