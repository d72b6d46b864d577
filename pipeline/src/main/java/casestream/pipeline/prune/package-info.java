/**
 * The service behind {@code prune}: it plans where to cut the topics, and cuts them. It uses {@code
 * pipeline.runs}.
 */
package casestream.pipeline.prune;
