/**
 * Works out, from a spec's rules, the range in which each value must be chosen so that the rest of
 * the input can still be completed. This only guides: {@code spec.input} decides what is legal. It
 * uses {@code spec.model}.
 */
package casestream.spec.bounds;
