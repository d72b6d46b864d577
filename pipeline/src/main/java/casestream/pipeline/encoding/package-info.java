/**
 * Byte order marks in users' files: which mark a file has, and what that means for a test or an
 * output. It uses {@code pipeline.messages} and {@code problems}.
 */
package casestream.pipeline.encoding;
