/**
 * The service behind {@code replay}: it publishes a stored run again, and compares the results with
 * the stored ones.
 */
package casestream.pipeline.replay;
