package casestream.packages.model;

import java.util.List;
import java.util.Optional;

/**
 * The command that makes a test's input.
 *
 * @param file the file in which the generator leaves the input; empty if it prints it
 */
public record GeneratorLine(ProgramSource generator, List<String> args, Optional<String> file) {}
