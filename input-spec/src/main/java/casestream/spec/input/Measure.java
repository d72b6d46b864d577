package casestream.spec.input;

/**
 * How large an input is, in the ways that make a brute force slow.
 *
 * @param values how many it has, with one for each character of a string
 * @param longest the most rounds of one array or repeat, or characters of one string
 * @param digits of its longest number, before the point
 */
public record Measure(long values, int longest, int digits) {}
