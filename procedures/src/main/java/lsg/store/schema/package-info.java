/** The labels, keys and relationships of the graph, and how its nodes hold sites and pages. */
package lsg.store.schema;
