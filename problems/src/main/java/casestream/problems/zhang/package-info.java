/**
 * Who's Aunt Zhang, the smallest of the built-in problems and the one to copy for a new one. It
 * uses {@code problems.api} and {@code problems.text}.
 */
package casestream.problems.zhang;
