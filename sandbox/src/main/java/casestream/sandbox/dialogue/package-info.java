/**
 * Lets a program and an interactor talk through pipes, and finds out which of them failed first and
 * whether they are deadlocked. It uses {@code sandbox}, and gives no verdicts.
 */
package casestream.sandbox.dialogue;
