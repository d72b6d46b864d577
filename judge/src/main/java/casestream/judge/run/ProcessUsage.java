package casestream.judge.run;

/** What one process used on a number of consecutive cases. */
public record ProcessUsage(int cases, long cpuMicros, long peakKib) {}
