/**
 * Reads {@code generators/generators.yaml}, in the format that BAPCtools documents, into the tests
 * that it describes, and adds tests to it. It runs nothing. It uses {@code packages.files} and
 * {@code packages.model}.
 */
@NullMarked
package casestream.packages.generators;

import org.jspecify.annotations.NullMarked;
