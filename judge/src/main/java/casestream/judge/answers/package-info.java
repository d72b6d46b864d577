/**
 * Gets answers for new inputs from programs that are believed right, and finds where those
 * disagree. It uses {@code judge.run}.
 */
@NullMarked
package casestream.judge.answers;

import org.jspecify.annotations.NullMarked;
