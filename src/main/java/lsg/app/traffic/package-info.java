/** Joins a table of URLs, such as an export of visits, to the sections of a site. */
package lsg.app.traffic;
