/**
 * The list of built-in problems, and the recognition of an input's problem. It is the only package
 * here that knows them all.
 */
package casestream.problems.builtin;
