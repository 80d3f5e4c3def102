/** Writes rows as a table, JSON or CSV. Text from a site stays text in each. */
package lsg.app.output;
