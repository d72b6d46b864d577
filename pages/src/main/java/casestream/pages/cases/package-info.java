/**
 * The page of one case of a built-in problem, for {@code show} and for a saved failure. It chooses
 * the picture from {@code pages.cube} or {@code pages.maze}.
 */
package casestream.pages.cases;
