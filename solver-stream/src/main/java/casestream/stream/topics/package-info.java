/**
 * The topics, and the clients that read and write them: the connection to a cluster, the codecs,
 * run events and long texts. It knows nothing of what a batch means.
 */
package casestream.stream.topics;
