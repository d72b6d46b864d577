/**
 * Judges programs on the inputs of a spec, with a reference that may be too slow for some of them.
 * It uses {@code judge.run} and the module {@code input-spec}.
 */
package casestream.judge.spec;
