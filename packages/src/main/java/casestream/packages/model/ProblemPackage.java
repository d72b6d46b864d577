package casestream.packages.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What it takes to judge programs on an ICPC package or a plain folder of tests. A program's path
 * is a file or a directory of files.
 *
 * @param name the problem's name, or else the folder's
 * @param icpc false for a plain folder, which has nothing but tests
 * @param tests at least one, in judging order
 * @param checker the custom output validator; empty for the default comparison
 * @param validators the input validators that are programs
 * @param submissions the example submissions, accepted ones first
 * @param time how the time limit is found
 * @param memoryMib the stated memory limit
 * @param outputMib the stated output limit
 * @param warnings what was skipped, each as {@code FILE: cause}
 */
public record ProblemPackage(
    String name,
    boolean icpc,
    List<TestCase> tests,
    Optional<Path> checker,
    List<InputValidator> validators,
    List<Submission> submissions,
    TimeRule time,
    OptionalInt memoryMib,
    OptionalInt outputMib,
    List<String> warnings) {}
