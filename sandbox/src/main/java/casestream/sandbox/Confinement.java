package casestream.sandbox;

import java.nio.file.Path;
import java.util.List;

/**
 * The files that a confined process may use, beside its own standard input and output. It has no
 * network, and cannot signal or trace a process outside its tree.
 *
 * @param ownFolder the only place where it may write
 * @param folderBytes how much that may hold
 * @param readable files, and folders with all below them. Each link among them is followed
 */
public record Confinement(Path ownFolder, long folderBytes, List<Path> readable) {}
