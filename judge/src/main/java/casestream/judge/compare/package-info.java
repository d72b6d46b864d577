/** Compares an output with its answer, and quotes what it finds. It runs no process. */
package casestream.judge.compare;
