/**
 * Converts the cases and answers of problems to the payloads of records and back, and checks what
 * comes from a topic. It uses {@code stream.topics} and the problems.
 */
package casestream.stream.payloads;
