/**
 * Turns a program into something that can be launched, once for each content and toolchain. It uses
 * {@code judge.program}, and runs compilers through {@code sandbox}.
 */
package casestream.judge.build;
