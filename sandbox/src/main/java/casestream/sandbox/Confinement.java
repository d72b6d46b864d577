package casestream.sandbox;

import java.nio.file.Path;
import java.util.List;

/**
 * The files that a confined process may use, beside its own standard input and output. It has no
 * network, and cannot signal or trace a process outside its tree.
 *
 * @param ownFolder the only place where it may write
 * @param folderBytes how much that may hold
 * @param system what it may read of the system and its toolchain: files, and folders with all below
 *     them. A link among them is followed. One that is replaced may be noticed only after a second
 * @param ownFiles what else it may read
 */
public record Confinement(
    Path ownFolder, long folderBytes, List<Path> system, List<Path> ownFiles) {}
