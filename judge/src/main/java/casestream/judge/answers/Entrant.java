package casestream.judge.answers;

import casestream.judge.build.Executable;

/** One of several programs that are run on the same input. */
public record Entrant(String name, Executable program) {}
