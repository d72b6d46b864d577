/**
 * Reads and writes inputs. Both go value by value through one {@code Checker}, so what is written
 * is exactly what would be accepted. It uses {@code spec.model} and {@code spec.bounds}.
 */
package casestream.spec.input;
