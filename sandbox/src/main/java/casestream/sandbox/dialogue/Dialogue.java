package casestream.sandbox.dialogue;

import casestream.sandbox.Activity.State;
import casestream.sandbox.Cancellation;
import casestream.sandbox.Exit;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.RandomAccessFile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Runs a program and an interactor, each of which reads what the other writes.
 *
 * <p>Which of them fails first does not depend on the scheduler, since neither sees the other's end
 * until that is on record. When the program fails, the interactor first gets all that the program
 * wrote, and meets the end of its input only once it waits for more. If it ends before that, it has
 * judged something that came before the program's failure.
 *
 * <p>Waiting for the other party does not count toward a backstop.
 */
public final class Dialogue implements Closeable {
  private static final long TICK = TimeUnit.MILLISECONDS.toNanos(20);

  /** For so long, both must be seen blocked on their pipes. It lets a starved relay catch up. */
  private static final long SURE_STANDSTILL = TimeUnit.MILLISECONDS.toNanos(500);

  /** The same where the system does not tell what they are blocked on. */
  private static final long UNSURE_STANDSTILL = TimeUnit.SECONDS.toNanos(5);

  /** After this, an interactor that was never seen waiting meets the end of its input anyway. */
  private static final long LONGEST_DELAY = TimeUnit.SECONDS.toNanos(10);

  /** For so long, an interactor may keep writing to a program that has ended. */
  private static final long LONGEST_UNHEARD = TimeUnit.SECONDS.toNanos(2);

  /** The whole dialogue may last the interactor's backstop and this many of the program's. */
  private static final int PATIENCE = 10;

  /** Says whether the interactor has accepted, in which case the program runs on to its own end. */
  @FunctionalInterface
  public interface Acceptance {
    boolean isIn(Exit interactor) throws IOException;
  }

  private final Semaphore events = new Semaphore(0);
  private final Deque<Closeable> parts = new ArrayDeque<>();
  private final Relay fromProgram;
  private final Relay fromInteractor;
  private final RunningParty program;
  private final RunningParty interactor;

  private long lastedNanos;
  private long standstillNanos;
  private long sinceProgramNanos;
  private long unheardNanos;
  private long movedNanos;
  private long cpuMicros;
  private @Nullable Boolean isAccepted;
  private boolean interactorSawEnd;
  private boolean wasDeadlocked;

  private Dialogue(Party programParty, Party interactorParty) throws IOException {
    List<Closeable> held = new ArrayList<>();
    try {
      // Opening a pipe waits for its other end. Holding both ends here lets everyone open at once.
      for (Party party : List.of(programParty, interactorParty)) {
        held.add(new RandomAccessFile(party.launch().stdin().path().toFile(), "rw"));
        held.add(new RandomAccessFile(party.launch().stdout().path().toFile(), "rw"));
      }
      fromProgram = owned(new Relay(programParty, interactorParty, events::release));
      fromInteractor = owned(new Relay(interactorParty, programParty, events::release));
      interactor = owned(new RunningParty(interactorParty, events::release));
      program = owned(new RunningParty(programParty, events::release));
    } catch (IOException | RuntimeException e) {
      close();
      throw e;
    } finally {
      IOUtils.close(held.toArray(Closeable[]::new));
    }
  }

  /** Runs both to their ends. If this throws, both have been killed. */
  public static Ending run(
      Party program, Party interactor, Acceptance acceptance, Cancellation cancellation)
      throws IOException {
    try (Dialogue dialogue = new Dialogue(program, interactor)) {
      return dialogue.watch(acceptance, cancellation);
    }
  }

  private <T extends Closeable> T owned(T part) {
    parts.push(part);
    return part;
  }

  private Ending watch(Acceptance acceptance, Cancellation cancellation) throws IOException {
    while (!isOver()) {
      cancellation.check();
      long elapsed = awaitEvent();
      boolean moved = noteProgress(elapsed);
      applyBackstops(elapsed);
      if (program.hasEnded()) {
        afterProgram(elapsed, moved);
      } else if (interactor.hasEnded()) {
        afterInteractor(acceptance);
      } else if (standstillNanos >= standstillOfDeadlock()) {
        resolveStandstill();
      }
    }
    return new Ending(
        program.exit(),
        interactor.exit(),
        !interactorSawEnd,
        wasDeadlocked,
        unheardNanos > LONGEST_UNHEARD);
  }

  /** A process that escaped its tree could keep a pipe open for ever. */
  private boolean isOver() {
    return program.hasEnded()
        && interactor.hasEnded()
        && ((fromProgram.isDrained() && fromInteractor.isDrained())
            || sinceProgramNanos > LONGEST_DELAY);
  }

  /** Returns the time that has passed, less any in which this process stood still. */
  private long awaitEvent() throws InterruptedIOException {
    long began = System.nanoTime();
    try {
      events.tryAcquire(TICK, TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted during a dialogue");
    }
    return Math.min(System.nanoTime() - began, 2 * TICK);
  }

  /** Measures the standstill. Returns whether either party has written since the last call. */
  private boolean noteProgress(long elapsed) {
    long moved = Math.max(fromProgram.movedNanos(), fromInteractor.movedNanos());
    long cpu = program.cpuMicros() + interactor.cpuMicros();
    boolean hasMoved = moved != movedNanos;
    if (hasMoved || cpu != cpuMicros) {
      standstillNanos = 0;
    } else if (mayBeWaiting(program) && mayBeWaiting(interactor)) {
      standstillNanos += elapsed;
    }
    movedNanos = moved;
    cpuMicros = cpu;
    return hasMoved;
  }

  private boolean mayBeWaiting(RunningParty party) {
    State state = party.stateSince(movedNanos);
    return party.hasEnded() || state == State.WAITING || state == State.PERHAPS_WAITING;
  }

  private void applyBackstops(long elapsed) {
    lastedNanos += elapsed;
    if (program.is(State.SLEEPING) && !interactor.is(State.WORKING)) {
      program.idled(elapsed);
    }
    if (interactor.is(State.SLEEPING) && !program.is(State.WORKING)) {
      interactor.idled(elapsed);
    }
    RunningParty first = program.hasEnded() ? interactor : program;
    boolean isAlone = program.hasEnded() || interactor.hasEnded();
    if ((isAlone && standstillNanos > first.backstopNanos())
        || lastedNanos > PATIENCE * program.backstopNanos() + interactor.backstopNanos()) {
      first.timeOut();
      lastedNanos = 0;
    }
  }

  private long standstillOfDeadlock() {
    return program.is(State.WAITING) && interactor.is(State.WAITING)
        ? SURE_STANDSTILL
        : Math.min(UNSURE_STANDSTILL, program.backstopNanos());
  }

  /** A party that has closed its output may be waiting for the other to notice. */
  private void resolveStandstill() throws IOException {
    standstillNanos = 0;
    for (Relay relay : List.of(fromInteractor, fromProgram)) {
      if (relay.isDrained() && !relay.hasEndedInput()) {
        relay.endInput();
        return;
      }
    }
    wasDeadlocked = true;
    program.timeOut();
  }

  private void afterInteractor(Acceptance acceptance) throws IOException {
    if (isAccepted == null) {
      isAccepted = acceptance.isIn(interactor.exit());
    }
    if (!isAccepted) {
      program.stop();
    } else if (fromInteractor.isDrained()) {
      fromInteractor.endInput();
    }
  }

  private void afterProgram(long elapsed, boolean moved) throws IOException {
    sinceProgramNanos += elapsed;
    if (interactor.hasEnded()) {
      return;
    }
    if (!fromProgram.hasEndedInput() && mayShowEndOfProgram()) {
      interactorSawEnd = true;
      fromProgram.endInput();
    }
    unheardNanos += moved && fromProgram.isDrained() ? elapsed : 0;
    if (unheardNanos > LONGEST_UNHEARD) {
      interactorSawEnd = true;
      fromProgram.endInput();
      fromInteractor.close();
    }
  }

  private boolean mayShowEndOfProgram() throws IOException {
    // Read first: the relay moves nothing more once it is drained.
    boolean isDrained = fromProgram.isDrained();
    boolean needsMore =
        interactor.stateSince(fromProgram.movedNanos()) == State.WAITING
            || standstillNanos >= SURE_STANDSTILL;
    // After an exit with code 0, the interactor's word stands whether or not it came first.
    return (isDrained && (needsMore || program.exit().hasCode(0)))
        || sinceProgramNanos > LONGEST_DELAY;
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(parts.toArray(Closeable[]::new));
  }
}
