package casestream.judge.build;

import casestream.judge.build.builders.RunFacts;
import casestream.sandbox.ResourceLimits;
import java.nio.file.Path;
import java.util.List;

/**
 * What differs between the runs of one program.
 *
 * @param files those among its arguments, which it may read
 * @param folder an empty one that the run may use
 * @param asOnAJudge whether it keeps the limits of its language, such as Python's on recursion
 */
public record Call(
    List<String> args, List<Path> files, Path folder, ResourceLimits limits, boolean asOnAJudge)
    implements RunFacts {
  Call withArgs(List<String> others) {
    return new Call(others, files, folder, limits, asOnAJudge);
  }
}
