package casestream.pipeline.replay;

import casestream.avro.ProgramRef;
import casestream.avro.ResultBatch;
import casestream.pipeline.collect.ResultHandler;
import casestream.pipeline.programs.LimitOverrides;
import casestream.pipeline.standings.JudgedPackage;
import casestream.pipeline.standings.Roster;
import casestream.pipeline.standings.RosterEntry;
import casestream.pipeline.standings.VerdictGrid;
import casestream.pipeline.verdicts.Tally;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Handles the results of a replay of a run on a package, for both its tally and its standings. */
final class PackageReplay implements ResultHandler {
  private final JudgedPackage original;
  private final Roster roster;
  private final Tally tally;
  private final VerdictGrid grid = new VerdictGrid();

  /** A {@code replacement} is the only program of the replay. */
  PackageReplay(JudgedPackage original, @Nullable ProgramRef replacement) {
    this.original = original;
    roster =
        replacement == null
            ? original.roster()
            : new Roster(
                original.tests(),
                List.of(RosterEntry.ofBuilt(replacement.getName().toString())),
                original.unreachedBounds());
    tally = hasSeveralPrograms() ? Tally.byProgram() : new Tally(true);
  }

  boolean hasSeveralPrograms() {
    return roster.entries().size() > 1;
  }

  Roster roster() {
    return roster;
  }

  Tally tally() {
    return tally;
  }

  /** Once every result has come. */
  JudgedPackage standings(String run, LimitOverrides limits) {
    return original.replayed(run, roster, grid, original.limits().map(limits::over));
  }

  @Override
  public void accept(ResultBatch result) {
    tally.accept(result);
    grid.accept(result);
  }

  @Override
  public long cases() {
    return tally.cases();
  }
}
