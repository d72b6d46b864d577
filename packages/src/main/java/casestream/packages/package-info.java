/**
 * The way into this module: it tells a folder's format, and hands it to that format's reader. No
 * program is built or run here.
 */
package casestream.packages;
