package casestream.judge.run;

import java.util.List;

/**
 * How a program did on consecutive cases of a built-in problem.
 *
 * @param verdicts one for each case, up to the last case of the failure that ended the judging.
 *     Cases that fail only together all have that failure's verdict.
 * @param executions one for each first-attempt process, covering the same cases consecutively
 */
public record CaseVerdicts(List<Verdict> verdicts, List<ProcessUsage> executions) {}
