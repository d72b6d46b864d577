/** Reads and writes judge text quickly, and words the faults that it finds. It knows no problem. */
package casestream.problems.text;
