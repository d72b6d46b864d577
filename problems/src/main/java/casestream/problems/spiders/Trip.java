package casestream.problems.spiders;

/** A cube with n by n cells on each face, and the cells where the path starts and ends. */
public record Trip(int n, Cell start, Cell end) {}
