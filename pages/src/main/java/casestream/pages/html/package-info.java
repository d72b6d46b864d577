/**
 * Renders the templates in {@code src/main/jte}, escapes every value, and wraps a body into a whole
 * page. It also holds the listing of a text, which every kind of page shows.
 */
package casestream.pages.html;
