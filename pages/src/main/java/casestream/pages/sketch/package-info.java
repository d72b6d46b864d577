/**
 * The page of a failure whose input holds trees, graphs or grids. It lays out the data of {@code
 * spec.sketch} in CSS pixels, and renders it with {@code pages.html}.
 */
package casestream.pages.sketch;
