package casestream.pipeline.standings;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.avro.StoredRoster;
import casestream.avro.StoredRosterEntry;
import casestream.avro.Text;
import casestream.pipeline.publish.Publication;
import casestream.stream.topics.TextStore;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The programs of a run on a package, in the order in which they are shown.
 *
 * @param tests how many the package has
 * @param unreachedBounds those of the package's spec that no test reaches; empty if it has none
 */
public record Roster(int tests, List<RosterEntry> entries, Optional<List<String>> unreachedBounds) {
  private static final int MOST_BOUNDS = 100;
  private static final int BOUND_CHARS = 400;
  private static final int MESSAGE_CHARS = 16_000;
  private static final int MESSAGE_BYTES = 3 * MESSAGE_CHARS;

  /** Has a run store this roster when it is opened. */
  public void storeWith(Publication run) throws IOException {
    List<StoredRosterEntry> stored = new ArrayList<>();
    for (RosterEntry entry : entries) {
      String message = entry.buildMessage();
      byte[] head = message.substring(0, Math.min(message.length(), MESSAGE_CHARS)).getBytes(UTF_8);
      stored.add(
          new StoredRosterEntry(
              entry.name(),
              entry.build(),
              // The runs topic is read whole by every command, so no message goes inline.
              run.texts().put(run.run(), head, 0),
              entry.expected().orElse(null),
              entry.mustPass(),
              entry.onlyForTiming()));
    }
    run.setRoster(
        new StoredRoster(tests, stored, unreachedBounds.map(Roster::toStore).orElse(null)));
  }

  private static List<CharSequence> toStore(List<String> bounds) {
    return bounds.stream()
        .limit(MOST_BOUNDS)
        .<CharSequence>map(text -> text.substring(0, Math.min(text.length(), BOUND_CHARS)))
        .toList();
  }

  static Roster of(StoredRoster stored, TextStore texts) throws IOException {
    List<RosterEntry> entries = new ArrayList<>();
    for (StoredRosterEntry entry : stored.getEntries()) {
      String name = entry.getName().toString();
      Text message = entry.getBuildMessage();
      entries.add(
          new RosterEntry(
              name,
              name,
              entry.getBuild(),
              TextStore.size(message) > MESSAGE_BYTES ? "" : new String(texts.read(message), UTF_8),
              Optional.ofNullable(entry.getExpected()).map(CharSequence::toString),
              entry.getMustPass(),
              entry.getOnlyForTiming()));
    }
    return new Roster(
        stored.getTests(),
        entries,
        Optional.ofNullable(stored.getUnreachedBounds())
            .map(all -> all.stream().map(CharSequence::toString).toList()));
  }
}
