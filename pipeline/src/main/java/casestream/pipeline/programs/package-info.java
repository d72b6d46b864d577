/**
 * Loads and builds the programs that the user names, and records that they may run. It also holds
 * the user's choices of flags, limits and comparison.
 */
package casestream.pipeline.programs;
