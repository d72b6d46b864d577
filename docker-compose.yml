# A Kafka broker, Confluent's schema registry and a pool of workers. See docs/clusters.md.
#
#   docker compose up -d --scale worker=4
#   ./casestream run examples/cases --pool default \
#       --bootstrap-server 127.0.0.1:9092 --schema-registry http://127.0.0.1:8081
name: casestream

services:
  broker:
    image: apache/kafka:4.4.0
    restart: unless-stopped
    ports:
      - "127.0.0.1:9092:9092"
    # Setting any variable discards the image's defaults, so all that it needs are here.
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:29093
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_LISTENERS: INTERNAL://:29092,HOST://:9092,CONTROLLER://localhost:29093
      KAFKA_ADVERTISED_LISTENERS: INTERNAL://broker:29092,HOST://127.0.0.1:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: INTERNAL:PLAINTEXT,HOST:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: INTERNAL
      # One node cannot replicate.
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      KAFKA_SHARE_COORDINATOR_STATE_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_SHARE_COORDINATOR_STATE_TOPIC_MIN_ISR: 1
      # casestream creates its topics, with unlimited retention.
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      # A pool that is idle for weeks should not read every stored run again.
      KAFKA_OFFSETS_RETENTION_MINUTES: 5256000
      # The default waits 3 s for more members before each run's own worker starts.
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    volumes:
      - kafka:/var/lib/kafka/data
    healthcheck:
      test: [CMD, /opt/kafka/bin/kafka-broker-api-versions.sh, --bootstrap-server, "broker:29092"]
      interval: 10s
      timeout: 10s
      retries: 12

  registry:
    image: confluentinc/cp-schema-registry:8.3.0
    restart: unless-stopped
    depends_on:
      broker:
        condition: service_healthy
    ports:
      - "127.0.0.1:8081:8081"
    environment:
      SCHEMA_REGISTRY_HOST_NAME: registry
      SCHEMA_REGISTRY_LISTENERS: http://0.0.0.0:8081
      SCHEMA_REGISTRY_KAFKASTORE_BOOTSTRAP_SERVERS: broker:29092
      SCHEMA_REGISTRY_KAFKASTORE_TOPIC_REPLICATION_FACTOR: 1
    healthcheck:
      test: [CMD, ub, sr-ready, localhost, "8081", "5"]
      interval: 10s
      timeout: 10s
      retries: 12

  worker:
    build: .
    restart: unless-stopped
    # Reaps what a judged program leaves behind.
    init: true
    depends_on:
      registry:
        condition: service_healthy
    # Add --sandbox to run people's programs, each of them confined (docs/sandbox.md). The worker
    # then refuses to start on a kernel without Landlock.
    command: [worker, --pool, default, --threads, "2"]
    environment:
      CASESTREAM_BOOTSTRAP_SERVER: broker:29092
      CASESTREAM_SCHEMA_REGISTRY: http://registry:8081

volumes:
  kafka:
