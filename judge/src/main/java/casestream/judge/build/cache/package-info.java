/**
 * Keeps finished builds in folders, and tells whether each is still current. It knows no language,
 * and uses {@code build.tools}.
 */
package casestream.judge.build.cache;
