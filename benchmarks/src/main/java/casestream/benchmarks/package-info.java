/**
 * Whole-process benchmarks beside their baselines, and JMH benchmarks of the solvers. They are not
 * part of the product, and may use any of it.
 */
package casestream.benchmarks;
