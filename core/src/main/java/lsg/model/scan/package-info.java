/** Reduces a parsed page to what lsg keeps of it, whatever parsed it. */
package lsg.model.scan;
