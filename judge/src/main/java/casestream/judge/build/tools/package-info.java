/**
 * Finds compilers and interpreters, and runs them with what they may get from this machine. It uses
 * {@code judge.program} and {@code sandbox}.
 */
package casestream.judge.build.tools;
