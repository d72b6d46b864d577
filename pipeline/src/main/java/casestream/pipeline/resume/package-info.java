/**
 * The service behind {@code resume}. It chooses the feed and the handler that a stored run began
 * with, from {@code pipeline.solve} or {@code pipeline.stress}.
 */
package casestream.pipeline.resume;
