package casestream.pipeline.harden;

import casestream.pipeline.messages.Severity;
import casestream.pipeline.verdicts.Finding;
import java.util.List;

/**
 * What came of a search.
 *
 * @param tried how many legal inputs the submissions were run on
 * @param dropped how many more were illegal, or could not be made
 * @param submissions how many passed every test
 * @param survivors those of them that are meant to be wrong, and still pass
 * @param hasDerivedLimit whether the time limit follows from the tests that the package has
 * @param ending whether the search was interrupted, or a test could not be written
 */
public record HardenResult(
    String run,
    long seed,
    long tried,
    long dropped,
    int submissions,
    List<HardenFinding> findings,
    List<String> survivors,
    boolean hasDerivedLimit,
    Severity ending) {
  public Severity severity() {
    return Finding.severityOf(findings.stream().map(HardenFinding::failure).toList())
        .orWorse(ending);
  }
}
