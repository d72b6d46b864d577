/** Reads a plain folder of inputs and answers into the model. It uses {@code packages.files}. */
package casestream.packages.folder;
