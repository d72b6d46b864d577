#!/usr/bin/env python3
"""Solves Aunt Zhang cases through a casestream cluster, with Confluent's own client.

    casestream serve &
    casestream worker &
    python solve_zhang.py 1 2 3

The answers go to stdout, and the run's id to stderr: `casestream collect ID` and
`casestream replay ID` work on it as on any other run.
"""
import argparse
import sys
import time
import uuid

from confluent_kafka import Consumer, KafkaException, Producer, TopicPartition
from confluent_kafka.schema_registry import SchemaRegistryClient
from confluent_kafka.schema_registry.avro import AvroDeserializer, AvroSerializer
from confluent_kafka.serialization import MessageField, SerializationContext

CASES = "casestream.cases"
PROBLEM = "aunt-zhang"
RESULTS = f"casestream.results.{PROBLEM}"
BATCH_SIZE = 1000


def batches(run: str, colours: list[int]) -> list[dict]:
    """One lane that holds one file."""
    cut = []
    for offset in range(0, len(colours), BATCH_SIZE):
        part = colours[offset:offset + BATCH_SIZE]
        last = offset + len(part) == len(colours)
        end = {"cases": len(colours), "error": None} if last else None
        cut.append({
            "run": run,
            "problem": PROBLEM,
            "sequence": len(cut),
            "lanes": 1 if last else None,
            "files": [{"name": "python.in", "offset": offset, "cases": len(part), "end": end}],
            "payload": ("casestream.avro.ZhangCases", {"colours": part}),
        })
    return cut


def follow_results(brokers: str) -> Consumer:
    """A consumer at the present end of the results topic."""
    consumer = Consumer({"bootstrap.servers": brokers, "group.id": "unused", "enable.auto.commit": False})
    partitions = consumer.list_topics(RESULTS, timeout=10).topics[RESULTS].partitions
    consumer.assign([
        TopicPartition(RESULTS, p, consumer.get_watermark_offsets(TopicPartition(RESULTS, p), timeout=10)[1])
        for p in partitions
    ])
    return consumer


def publish(brokers: str, registry: SchemaRegistryClient, run_batches: list[dict]) -> None:
    def check(error, _message):
        if error:
            raise KafkaException(error)

    schema = registry.get_latest_version(f"{CASES}-value").schema
    serialize = AvroSerializer(registry, schema, conf={"auto.register.schemas": False})
    producer = Producer({"bootstrap.servers": brokers})
    for batch in run_batches:
        value = serialize(batch, SerializationContext(CASES, MessageField.VALUE))
        producer.produce(CASES, key=f"{batch['run']}/{PROBLEM}/{batch['sequence']}", value=value, on_delivery=check)
    producer.flush()


def collect(consumer: Consumer, registry: SchemaRegistryClient, run: str, count: int, seconds: float) -> list[int]:
    """The answers in order. A result may come twice, so the first of each is kept."""
    deserialize = AvroDeserializer(registry)
    answers: dict[int, list[int]] = {}
    deadline = time.monotonic() + seconds
    while len(answers) < count:
        if time.monotonic() > deadline:
            sys.exit("no answers came; is `casestream worker` running?")
        message = consumer.poll(1)
        if message is None or not (message.key() or b"").startswith(f"{run}/".encode()):
            continue
        result = deserialize(message.value(), SerializationContext(RESULTS, MessageField.VALUE))
        if result["outcome"] != "SOLVED":
            sys.exit(f"{result['outcome']}: {result['reason']}")
        answers.setdefault(result["sequence"], result["answers"]["counts"])
    return [answer for sequence in range(count) for answer in answers[sequence]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("colours", metavar="K", type=int, nargs="+")
    parser.add_argument("--bootstrap-server", default="127.0.0.1:9092")
    parser.add_argument("--schema-registry", default="http://127.0.0.1:8081")
    parser.add_argument("--timeout", type=float, default=60)
    args = parser.parse_args()

    run = f"py-{uuid.uuid4().hex[:10]}"
    registry = SchemaRegistryClient({"url": args.schema_registry})
    run_batches = batches(run, args.colours)
    consumer = follow_results(args.bootstrap_server)
    try:
        publish(args.bootstrap_server, registry, run_batches)
        print(f"run {run}", file=sys.stderr)
        for number, answer in enumerate(collect(consumer, registry, run, len(run_batches), args.timeout), 1):
            print(f"Case {number}: {answer}")
    finally:
        consumer.close()


if __name__ == "__main__":
    main()
