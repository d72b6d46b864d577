package casestream.judge.run;

import java.nio.file.Path;
import java.util.Map;

/**
 * A test that was made, or not. Its files are valid until the judge next makes one.
 *
 * @param trial AC if the test is whole. Its output is then the solution's answer, if that was asked
 * @param files what the generator wrote, by extension
 */
public record MadeTest(Trial trial, Map<String, Path> files) {}
