package casestream.pipeline.files;

import casestream.problems.text.InputSource;
import java.nio.file.Path;

/**
 * One input of a run.
 *
 * @param name what travels in the batches, and decides where the output goes
 * @param path a regular file that holds it
 * @param source the same bytes, under the name that the user knows
 */
public record InputFile(String name, Path path, InputSource source) {}
