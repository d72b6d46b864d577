package casestream.sandbox.dialogue;

import casestream.sandbox.Launch;
import casestream.sandbox.Spawner;
import java.nio.ByteBuffer;
import java.util.function.Consumer;

/**
 * One of the two processes of a dialogue.
 *
 * @param spawner not that of the other party
 * @param launch on {@link Pipes} of its own
 * @param listener gets all that it writes, before the other party does, in a thread of its own
 */
public record Party(Spawner spawner, Launch launch, Consumer<ByteBuffer> listener) {}
