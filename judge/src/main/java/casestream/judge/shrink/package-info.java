/**
 * Looks for a smaller input on which a program still fails. It tries each candidate through {@code
 * judge.run}.
 */
package casestream.judge.shrink;
