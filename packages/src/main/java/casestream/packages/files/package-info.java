/**
 * Finds test files and pairs inputs with answers, by one rule for every format and every command.
 * It uses only the model.
 */
package casestream.packages.files;
