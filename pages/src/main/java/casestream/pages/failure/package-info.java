/**
 * What every page shows of a failure: its verdict, its reason and its texts. It uses {@code
 * pages.html}, and is given the pictures.
 */
package casestream.pages.failure;
