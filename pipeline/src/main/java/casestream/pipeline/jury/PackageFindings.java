package casestream.pipeline.jury;

import casestream.pipeline.messages.Listener;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Gathers the findings of one package, and warns of each at once. Any thread may add one. */
public final class PackageFindings {
  private final Listener listener;
  private final Set<PackageFinding> all = new LinkedHashSet<>();

  public PackageFindings(Listener listener) {
    this.listener = listener;
  }

  public synchronized void add(PackageFinding.Kind kind, String message) {
    if (all.add(new PackageFinding(kind, message))) {
      listener.warning(message);
    }
  }

  public synchronized List<PackageFinding> all() {
    return List.copyOf(all);
  }
}
