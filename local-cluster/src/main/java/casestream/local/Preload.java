package casestream.local;

import casestream.avro.CaseBatch;
import casestream.avro.ResultBatch;
import casestream.avro.RunEvent;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import kafka.server.KafkaConfig;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.streams.StreamsConfig;

/**
 * Initialises Kafka's and Avro's classes on a spare core, while the main thread parses options and
 * starts the broker. Two threads that initialise classes which refer to each other can deadlock, so
 * the main thread waits for each stage before it uses what that stage loads.
 */
public final class Preload {
  private static volatile CompletableFuture<?> broker = CompletableFuture.completedFuture(true);
  private static volatile CompletableFuture<?> clients = broker;

  private Preload() {}

  /** Begins in the background. Without it, the classes load when they are first used. */
  public static void start() {
    broker =
        CompletableFuture.supplyAsync(
            () ->
                List.of(
                    CompilerDirectives.add(System.getProperty("casestream.directives", "")),
                    KafkaConfig.configDef()));
    clients =
        broker.thenApplyAsync(
            loaded ->
                List.of(
                    CaseBatch.getClassSchema(),
                    ResultBatch.getClassSchema(),
                    RunEvent.getClassSchema(),
                    AdminClientConfig.configDef(),
                    StreamsConfig.configDef()));
  }

  static void awaitBroker() {
    broker.join();
  }

  /** Call it before any Kafka client is made. */
  public static void awaitClients() {
    clients.join();
  }
}
