package casestream.wire;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;

/** Keeps what it is told, and can give a request up once it has been told something. */
final class RecordingWatcher implements RegistryWatcher {
  final List<String> delays = new CopyOnWriteArrayList<>();
  volatile boolean givesUp;

  @Override
  public void delayed(String cause) {
    delays.add(cause);
  }

  @Override
  public void check() {
    if (givesUp && !delays.isEmpty()) {
      throw new CancellationException();
    }
  }
}
