package casestream.judge;

/** What one process used on so many consecutive cases. */
public record Usage(int cases, long cpuMicros, long peakKib) {}
