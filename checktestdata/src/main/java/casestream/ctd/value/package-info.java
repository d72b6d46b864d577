/**
 * The values of a script, their arithmetic, and the variables that hold them. It uses no other
 * package.
 */
@NullMarked
package casestream.ctd.value;

import org.jspecify.annotations.NullMarked;
