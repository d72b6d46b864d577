/** The interface of a drawing of one case. The packages that draw a problem implement it. */
package casestream.pages.picture;
