/**
 * Lists folders and pairs inputs with answers, in the same way for every format. It uses only the
 * model.
 */
package casestream.packages.files;
