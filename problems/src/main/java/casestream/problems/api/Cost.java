package casestream.problems.api;

/**
 * What one case is predicted to cost. Batches are cut by these.
 *
 * @param recordBytes an upper bound on the case, and on its answer, inside a record
 * @param outputBytes an upper bound on its answer as judge text
 * @param nanos a rough time to solve it
 */
public record Cost(int recordBytes, int outputBytes, long nanos) {}
