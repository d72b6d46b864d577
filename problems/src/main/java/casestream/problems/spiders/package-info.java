/**
 * Traveling Spiders: its reader, solver, checker, generators and shrinker. It uses {@code
 * problems.api} and {@code problems.text}.
 */
package casestream.problems.spiders;
