/**
 * Turns a program into something that can be launched, once for each content and toolchain. The
 * rest of the project uses only this package, which joins those below it.
 */
package casestream.judge.build;
