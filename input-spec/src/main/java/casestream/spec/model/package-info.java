/**
 * What a spec says: its layout, its rules and its properties. The generator, the validator and the
 * shrinker all work on this model. It uses no other package of the module.
 */
package casestream.spec.model;
