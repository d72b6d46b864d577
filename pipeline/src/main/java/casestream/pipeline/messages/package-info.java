/**
 * How a service talks to its caller: the listener, the exceptions, and the wording of numbers and
 * I/O errors. It uses no other package of this module.
 */
package casestream.pipeline.messages;
