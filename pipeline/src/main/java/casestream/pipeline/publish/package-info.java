/**
 * The writing side of a run: feeds give cases, which are cut into batches and sent. It uses {@code
 * pipeline.runs} and {@code pipeline.files}.
 */
package casestream.pipeline.publish;
