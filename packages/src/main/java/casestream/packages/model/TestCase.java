package casestream.packages.model;

import java.nio.file.Path;
import java.util.List;

/**
 * One input with its answer.
 *
 * @param name its path under the test data, without extension, as in {@code secret/g1/03}
 * @param input the file for the program's stdin
 * @param answer the judges' answer
 * @param compareArgs the flags in force, for the default comparison or the custom checker
 */
public record TestCase(String name, Path input, Path answer, List<String> compareArgs) {}
