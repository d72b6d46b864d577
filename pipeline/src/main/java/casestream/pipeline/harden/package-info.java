/**
 * Looks for the tests that a package lacks: legal inputs that fail the submissions which pass all
 * of its tests. It uses {@code judging}, {@code generate} and the shared packages of this module.
 */
@NullMarked
package casestream.pipeline.harden;

import org.jspecify.annotations.NullMarked;
