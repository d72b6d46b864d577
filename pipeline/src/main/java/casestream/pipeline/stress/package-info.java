/**
 * The service behind {@code stress}: it judges one program on generated cases. It uses {@code
 * pipeline.verdicts} for what follows a failure.
 */
package casestream.pipeline.stress;
