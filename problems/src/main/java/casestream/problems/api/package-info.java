/**
 * What a problem is: the interface that each built-in problem implements, and the code that all of
 * them share. It uses only {@code problems.text}.
 */
package casestream.problems.api;
