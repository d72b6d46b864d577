package casestream.judge;

import java.io.Closeable;
import java.io.IOException;

/** Runs one process at a time under limits, and leaves none of its tree alive. */
interface Spawner extends Closeable {
  /** Runs a process to its end. If the checkpoint throws, kills the tree and rethrows. */
  Exit run(Launch launch, Runnable checkpoint) throws IOException;
}
