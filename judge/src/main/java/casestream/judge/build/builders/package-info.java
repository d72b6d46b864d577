/**
 * Compiles and starts the programs of each build method. A builder works in one folder of {@code
 * build.cache}, with a toolchain of {@code build.tools}.
 */
package casestream.judge.build.builders;
