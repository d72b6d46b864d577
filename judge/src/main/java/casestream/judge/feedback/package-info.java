/**
 * What a trial leaves beside its verdict: scores, the files of a feedback folder, and the
 * transcript. It reads and writes files, and runs nothing.
 */
package casestream.judge.feedback;
