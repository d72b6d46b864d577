package casestream.cli.programs;

import casestream.avro.VerdictCode;
import casestream.cli.console.ExitCode;
import casestream.cli.programs.VerdictGrid.Cell;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** How one program did on a package. It has no cells if it could not be built. */
public record Standing(Entrant entrant, List<Cell> cells) {

  /** The test that decides the verdict. A fault of the jury is never hidden by an earlier one. */
  public Optional<Cell> firstFailure() {
    return cells.stream()
        .filter(cell -> cell.verdict() == VerdictCode.JE)
        .findFirst()
        .or(() -> cells.stream().filter(cell -> cell.verdict() != VerdictCode.AC).findFirst());
  }

  /** A verdict's code, or {@code unsupported}. */
  public String verdict() {
    if (entrant.program().isEmpty()) {
      return entrant.compileError() ? VerdictCode.CE.name() : "unsupported";
    }
    return firstFailure().map(Cell::verdict).orElse(VerdictCode.AC).name();
  }

  public long slowestMicros() {
    return cells.stream().mapToLong(Cell::cpuMicros).max().orElse(0);
  }

  /** A submission must do as its package expects, and any other program must pass. */
  public int exitCode() {
    if (entrant.program().isEmpty()) {
      int ifBroken = entrant.expected().isPresent() ? ExitCode.FOUND_WRONG : ExitCode.BAD_INPUT;
      return entrant.compileError() ? ifBroken : ExitCode.OK;
    }
    if (verdict().equals(VerdictCode.JE.name())) {
      return ExitCode.UNFINISHED;
    }
    var verdicts =
        cells.stream().collect(Collectors.toMap(Cell::test, cell -> cell.verdict().name()));
    boolean right =
        entrant.expected().map(rule -> rule.isMetBy(verdicts)).orElse(firstFailure().isEmpty());
    return right ? ExitCode.OK : ExitCode.FOUND_WRONG;
  }
}
