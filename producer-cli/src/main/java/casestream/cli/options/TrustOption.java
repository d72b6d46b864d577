package casestream.cli.options;

import casestream.pipeline.messages.Listener;
import casestream.pipeline.programs.Trust;
import picocli.CommandLine.Option;

/** Whether programs that came from a topic may run. */
public final class TrustOption {
  @Option(
      names = "--accept-programs",
      description =
          "Run any program that a record names. Without --sandbox, this trusts all who can write to Kafka.")
  private boolean acceptPrograms;

  /** Warns if strangers' programs are to run unconfined. */
  public Trust or(Trust otherwise, boolean confinesAll, Listener listener) {
    if (acceptPrograms && !confinesAll) {
      listener.warning(
          "--accept-programs lets all who can write to Kafka run programs as you, with your files and your network; --sandbox confines them");
    }
    return acceptPrograms ? Trust.ALL : otherwise;
  }
}
