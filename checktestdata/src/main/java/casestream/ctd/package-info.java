/**
 * Interprets input validators in the Checktestdata language. These packages are copied into the
 * process of a validator, so they use the JDK alone, and keep no state in statics. They also avoid
 * lambdas, whose first use would slow the start of that process.
 */
@NullMarked
package casestream.ctd;

import org.jspecify.annotations.NullMarked;
