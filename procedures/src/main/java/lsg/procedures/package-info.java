/** The {@code lsg.*} procedures. They name their arguments and columns, and delegate. */
package lsg.procedures;
