/**
 * Makes the inputs of a spec from a seed. A stored run holds only seeds, so nothing here, or in
 * {@code spec.bounds}, may change what a seed gives without a new {@code Generator.VERSION}. It
 * uses {@code spec.model}, {@code spec.bounds} and {@code spec.input}.
 */
package casestream.spec.generate;
