/** The embedded Neo4j server and the folder that it keeps its data in. */
package lsg.app.server;
