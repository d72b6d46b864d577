/**
 * Runs built programs in their roles, and gives a verdict. It uses {@code judge.build}, {@code
 * judge.compare}, {@code sandbox} and the problems' interface.
 */
package casestream.judge.run;
