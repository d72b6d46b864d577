/**
 * The commands, conditions and expressions of a parsed script, each of which runs itself on an
 * input. It uses {@code value} and {@code regex}.
 */
@NullMarked
package casestream.ctd.run;

import org.jspecify.annotations.NullMarked;
