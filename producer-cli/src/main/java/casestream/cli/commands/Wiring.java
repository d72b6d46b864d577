package casestream.cli.commands;

import casestream.cli.options.ClusterOptions;
import casestream.cli.options.OutOption;
import casestream.cli.options.ShrinkOption;
import casestream.cli.output.Terminal;
import casestream.local.Access;
import casestream.local.ListenAddress;
import casestream.local.LocalCluster;
import casestream.local.Preload;
import casestream.pipeline.Pipeline;
import casestream.pipeline.WorkSettings;
import casestream.pipeline.programs.ProgramLoader;
import casestream.pipeline.programs.Trust;
import casestream.pipeline.runs.Connection;
import casestream.pipeline.runs.RunCatalog;
import casestream.pipeline.verdicts.FailureProcessor;
import casestream.sandbox.Cancellation;
import java.io.IOException;
import java.util.Map;

/** Makes what the services are built from, for one command. */
record Wiring(Terminal terminal, ClusterOptions cluster) {
  Cancellation cancellation() {
    return terminal.stopSignal();
  }

  /** Connects to the cluster that the options name, or else to the data directory's own. */
  Connection connect(Access access) throws IOException {
    Map<String, String> config = cluster.config();
    if (ClusterOptions.namesACluster(config)) {
      // A data directory that cannot be used is reported before any connection is tried.
      cluster.directory();
      Preload.awaitClients();
      return Connection.external(config, cluster.layout(), terminal, cancellation());
    }
    return localCluster().connect(access, ListenAddress.PRIVATE, config, cluster.layout());
  }

  LocalCluster localCluster() {
    return new LocalCluster(cluster.directory(), terminal, terminal.stopSignal());
  }

  RunCatalog catalog(Connection connection) {
    return new RunCatalog(connection, cluster.directory(), terminal);
  }

  ProgramLoader loader(Trust trust, boolean confinesAll) throws IOException {
    return new ProgramLoader(cluster.directory(), trust, confinesAll, terminal, cancellation());
  }

  /**
   * A pool's workers cannot reach a broker that only this command runs, so a pool needs a serve.
   */
  Pipeline pipeline(ProgramLoader loader, WorkSettings work) {
    Access access = work.pool() == null ? Access.WORK : Access.JOIN;
    EarlyConnector connector = new EarlyConnector(() -> connect(access), terminal.stopSignal());
    loader.beforeBuilding(connector::begin);
    terminal.atEnd(connector::closeIfUnused);
    return new Pipeline(
        connector, cluster.directory(), loader.trusted(), work, terminal, cancellation());
  }

  FailureProcessor failures(ProgramLoader loader, OutOption out, ShrinkOption shrink) {
    return new FailureProcessor(
        loader.trusted(), out.folder(), shrink.budget(), terminal, cancellation());
  }
}
