/**
 * Keeps what programs have produced, so that unchanged work is not done again. It knows nothing of
 * what it stores, and uses {@code build.cache} and {@code build.tools}.
 */
package casestream.judge.results;
