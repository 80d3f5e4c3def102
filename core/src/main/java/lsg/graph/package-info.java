/** Graph algorithms over int ids. They know nothing of pages or blocks. */
package lsg.graph;
