/**
 * The service behind {@code shrink}: it judges a program on one file, and shrinks the failure as
 * {@code stress} would. It needs no cluster, and uses {@code pipeline.verdicts}.
 */
package casestream.pipeline.shrink;
