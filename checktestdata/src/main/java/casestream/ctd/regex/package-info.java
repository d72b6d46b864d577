/**
 * POSIX extended regular expressions over bytes, matched without backtracking. It uses no other
 * package.
 */
@NullMarked
package casestream.ctd.regex;

import org.jspecify.annotations.NullMarked;
