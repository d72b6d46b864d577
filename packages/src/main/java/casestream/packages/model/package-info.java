/**
 * A problem package as the judge sees it, whatever its format: tests, checker, validators,
 * submissions and what is expected of them. It uses no other package.
 */
package casestream.packages.model;
