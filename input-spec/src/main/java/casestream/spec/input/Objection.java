package casestream.spec.input;

import casestream.spec.model.Source;
import java.util.function.Supplier;

/**
 * Why a value, or the end of a block, is not legal.
 *
 * @param source the line of the spec that is broken
 * @param cause worded only on demand, and before the input goes on: a generator just tries again
 */
public record Objection(Source source, Supplier<String> cause) {}
