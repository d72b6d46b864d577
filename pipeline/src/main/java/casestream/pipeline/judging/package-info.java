/**
 * The service behind {@code judge}: it judges several programs on the tests of a package. It also
 * stores their standings, for {@code report} and {@code replay}. It is the only user of the {@code
 * packages} module.
 */
package casestream.pipeline.judging;
