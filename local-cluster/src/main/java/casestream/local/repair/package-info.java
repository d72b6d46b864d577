/**
 * Makes the embedded broker's files usable after a power cut. It derives what it can from the files
 * that are whole, and moves what it cannot use aside. It uses Kafka's record formats, and starts no
 * broker.
 */
package casestream.local.repair;
