/**
 * The Kafka Streams topology, its processors, and the worker that runs it in a pool. It uses the
 * other packages of this module.
 */
package casestream.stream.worker;
