/**
 * The service behind {@code judge}: it judges several programs on the tests of a package. It is the
 * only user of the {@code packages} module.
 */
package casestream.pipeline.judging;
