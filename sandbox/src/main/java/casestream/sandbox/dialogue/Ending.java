package casestream.sandbox.dialogue;

import casestream.sandbox.Exit;

/**
 * How a dialogue ended.
 *
 * @param program CANCELLED if it was still running when the interactor did not accept
 * @param interactorWasFirst whether the interactor ended with no sign that the program had
 * @param wasDeadlocked whether the program was ended because each waited for the other
 * @param brokePipe whether the interactor wrote on for so long after the program's end that it was
 *     given a broken pipe
 */
public record Ending(
    Exit program,
    Exit interactor,
    boolean interactorWasFirst,
    boolean wasDeadlocked,
    boolean brokePipe) {}
