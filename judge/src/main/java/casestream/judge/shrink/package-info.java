/**
 * Looks for a smaller input on which a program still fails. It tries each candidate through {@code
 * judge.run}; the steps on an input of a spec come from the module {@code input-spec}.
 */
package casestream.judge.shrink;
