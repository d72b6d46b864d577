package casestream.spec.generate;

import casestream.spec.input.Input;

/**
 * A generated input.
 *
 * @param shape for people: its greatest sizes, and how its longest arrays were made
 */
public record Generated(Input input, String shape) {}
