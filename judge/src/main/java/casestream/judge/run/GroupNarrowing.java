package casestream.judge.run;

import casestream.sandbox.ResourceLimits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Judges cases in groups, and halves each failing group down to the cases at fault. */
final class GroupNarrowing<C> {
  private static final String FLAKY = "flaky: it passed when run again";

  /**
   * A hang is located under the time limit divided by this, and then confirmed under the whole
   * limit.
   */
  private static final int PROBE_DIVISOR = 8;

  /** How many runs may go into dropping cases that fail only together. */
  private static final int RUNS = 400;

  /** The same for a TLE, where each failing run takes the whole limit. */
  private static final int TIMED_OUT_RUNS = 3;

  private final CaseGroups<C> groups;
  private final Workspace workspace;
  private final JudgeSetup setup;
  private final List<C> cases;
  private final boolean keepGoing;
  private final FailureListener listener;
  private final Verdict[] verdicts;

  /** How many cases get a verdict: fewer than all once a failure has ended the judging. */
  private int judged;

  GroupNarrowing(
      CaseGroups<C> groups,
      Workspace workspace,
      JudgeSetup setup,
      List<C> cases,
      boolean keepGoing,
      FailureListener listener) {
    this.groups = groups;
    this.workspace = workspace;
    this.setup = setup;
    this.cases = cases;
    this.keepGoing = keepGoing;
    this.listener = listener;
    judged = cases.size();
    verdicts = new Verdict[judged];
    Arrays.fill(verdicts, Verdict.AC);
  }

  CaseVerdicts judge() throws IOException {
    List<ProcessUsage> executions = new ArrayList<>();
    for (int from = 0; from < judged; ) {
      int to = groups.end(cases, from, setup.limits());
      Trial trial = groups.judge(setup, cases.subList(from, to));
      if (trial.verdict() != Verdict.AC) {
        narrow(from, to, trial, 0);
      }
      executions.add(
          new ProcessUsage(Math.min(to, judged) - from, trial.cpuMicros(), trial.peakKib()));
      from = to;
    }
    return new CaseVerdicts(List.of(Arrays.copyOf(verdicts, judged)), List.copyOf(executions));
  }

  /** Reports at least one failure among cases that have just failed under the real limits. */
  private void narrow(int from, int to, Trial failure, int depth) throws IOException {
    boolean timedOut = failure.verdict() == Verdict.TLE;
    if (to - from == 1 && timedOut) {
      // A second run would double the cost of the slowest verdict; shrinking repeats it anyway.
      report(List.of(from), failure);
      return;
    }
    Trial failedRun = workspace.keep(failure, "depth-" + depth);
    if (to - from > 1 && searchHalves(from, to, timedOut, depth + 1)) {
      return;
    }
    List<Integer> indices = Subsets.range(from, to);
    if (run(indices).verdict() == Verdict.AC) {
      report(indices, failedRun.withNote(FLAKY));
    } else if (indices.size() == 1) {
      report(indices, failedRun);
    } else {
      JointFailure joint = new JointFailure(failedRun);
      List<Integer> few = Subsets.minimise(indices, joint::stillFail, joint::mayGoOn);
      report(few, few.size() == 1 ? joint.failedRun : joint.noted(few.size()));
    }
  }

  /** Whether a failure was reported in either half. */
  private boolean searchHalves(int from, int to, boolean seeksHang, int depth) throws IOException {
    int middle = (from + to) >>> 1;
    boolean found = search(from, middle, seeksHang, depth);
    return (found && !keepGoing) || search(middle, to, seeksHang, depth) || found;
  }

  private boolean search(int from, int to, boolean seeksHang, int depth) throws IOException {
    boolean probing = seeksHang && to - from > 1;
    ResourceLimits limits = setup.limits();
    JudgeSetup under =
        probing ? setup.withLimits(limits.withTime(limits.time().dividedBy(PROBE_DIVISOR))) : setup;
    Trial trial = groups.judge(under, cases.subList(from, to));
    if (trial.verdict() == Verdict.AC) {
      return false;
    }
    if (probing && trial.verdict() == Verdict.TLE) {
      return searchHalves(from, to, true, depth);
    }
    narrow(from, to, trial, depth);
    return true;
  }

  private Trial run(List<Integer> indices) throws IOException {
    return groups.judge(setup, indices.stream().map(cases::get).toList());
  }

  private void report(List<Integer> indices, Trial trial) throws IOException {
    indices.forEach(index -> verdicts[index] = trial.verdict());
    if (!keepGoing) {
      judged = indices.get(indices.size() - 1) + 1;
    }
    listener.failed(indices, trial);
  }

  /** The search for a few cases that fail together, in a group whose halves both pass. */
  private final class JointFailure {
    private Trial failedRun;
    private int runsLeft;

    JointFailure(Trial failedRun) {
      this.failedRun = failedRun;
      runsLeft = failedRun.verdict() == Verdict.TLE ? TIMED_OUT_RUNS : RUNS;
    }

    boolean mayGoOn() {
      return runsLeft > 0;
    }

    boolean stillFail(List<Integer> indices) throws IOException {
      Trial trial = run(indices);
      boolean quick = trial.cpuMicros() < setup.limits().cpuMicros() / PROBE_DIVISOR;
      if (failedRun.verdict() != Verdict.TLE || trial.verdict() == Verdict.TLE || !quick) {
        runsLeft--;
      }
      if (trial.verdict() != failedRun.verdict()) {
        return false;
      }
      failedRun = workspace.keep(trial, "together");
      return true;
    }

    Trial noted(int count) {
      return failedRun.withNote("these " + count + " cases fail only together");
    }
  }
}
