/**
 * The guide and the style that Neo4j Browser loads on connecting. They hold nothing from the store.
 */
package lsg.app.guide;
