package casestream.wire;

/** Follows a request to the registry that takes a while, in the thread that waits for it. */
public interface RegistryWatcher {
  /** Says why there is no answer yet. The same words may come again and again. */
  void delayed(String cause);

  /** Is called several times a second. An exception from it gives the request up, and passes on. */
  void check();
}
