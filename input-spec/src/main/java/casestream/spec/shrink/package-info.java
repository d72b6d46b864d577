/**
 * Makes a failing input smaller by its structure. Each step edits the parts of the input, and is
 * written out again under the spec, so only legal inputs are ever tried. It uses {@code
 * spec.model}, {@code spec.bounds} and {@code spec.input}.
 */
package casestream.spec.shrink;
