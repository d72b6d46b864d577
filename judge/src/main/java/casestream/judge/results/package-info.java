/**
 * Keeps trials, and whatever else programs have produced, so that unchanged work is not done again.
 * Its callers decide what makes a key. It uses {@code run}, {@code build.cache} and {@code
 * build.tools}.
 */
package casestream.judge.results;
