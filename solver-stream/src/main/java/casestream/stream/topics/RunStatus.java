package casestream.stream.topics;

import casestream.avro.Alive;
import casestream.avro.Cancelled;
import casestream.avro.Done;
import casestream.avro.Opened;
import casestream.avro.Pruned;
import casestream.avro.Reopened;
import casestream.avro.RunEvent;
import casestream.avro.Scanned;
import casestream.avro.Sealed;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.avro.specific.SpecificRecord;

/** The latest event of each kind that is known of one run. Immutable. */
public record RunStatus(String id, Map<Class<?>, RunEvent> events) {
  RunStatus with(RunEvent event) {
    Map<Class<?>, RunEvent> more = new HashMap<>(events);
    more.put(event.getEvent().getClass(), event);
    if (event.getEvent() instanceof Reopened) {
      more.remove(Done.class);
    }
    return new RunStatus(id, Map.copyOf(more));
  }

  public Optional<Opened> opened() {
    return event(Opened.class);
  }

  public Optional<Alive> alive() {
    return event(Alive.class);
  }

  public Optional<Sealed> sealed() {
    return event(Sealed.class);
  }

  public Optional<Done> done() {
    return event(Done.class);
  }

  public Optional<Reopened> reopened() {
    return event(Reopened.class);
  }

  public Optional<Scanned> scanned() {
    return event(Scanned.class);
  }

  public boolean isCancelled() {
    return events.containsKey(Cancelled.class);
  }

  public boolean isPruned() {
    return events.containsKey(Pruned.class);
  }

  /** Whether nobody wants the run's unsolved batches any more. */
  public boolean isOver() {
    return isCancelled() || isPruned() || events.containsKey(Done.class);
  }

  /** When an event of this kind was written, in milliseconds since 1970; 0 if never. */
  public long timeOf(Class<? extends SpecificRecord> kind) {
    RunEvent event = events.get(kind);
    return event == null ? 0 : event.getTime();
  }

  private <T> Optional<T> event(Class<T> kind) {
    return Optional.ofNullable(events.get(kind)).map(event -> kind.cast(event.getEvent()));
  }
}
