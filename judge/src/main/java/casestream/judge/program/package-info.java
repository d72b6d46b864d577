/**
 * A user's program as data: the table of languages, the reading of sources into a bundle, and the
 * bundle's stored format. Nothing here builds or runs anything.
 */
package casestream.judge.program;
