/**
 * The groups of options that commands share. Each checks its values, and turns them into the types
 * that the services take.
 */
package casestream.cli.options;
