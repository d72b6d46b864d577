package casestream.packages.model;

import java.nio.file.Path;
import java.util.Optional;

/**
 * A file that a package's own validators must accept or reject.
 *
 * @param output an output for the checker; if empty, the input is for the input validators
 */
public record ValidatorTest(TestCase test, Optional<Path> output, boolean isValid) {}
