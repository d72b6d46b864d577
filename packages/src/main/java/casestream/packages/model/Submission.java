package casestream.packages.model;

import java.nio.file.Path;

/**
 * One of a package's example programs.
 *
 * @param name its path under {@code submissions/}, as in {@code accepted/a.cpp}
 * @param path the file or directory
 * @param expected what the package says of its verdicts
 */
public record Submission(String name, Path path, Expectation expected) {}
