/**
 * Takes a run from its feed to its handler: it publishes, solves and collects at once. The services
 * in the packages below this one all go through {@link casestream.pipeline.Pipeline}. Nothing in
 * this module knows a terminal or an exit code.
 */
package casestream.pipeline;
