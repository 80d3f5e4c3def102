/** Moves sites into and out of Neo4j. No other package touches the graph. */
package lsg.store;
