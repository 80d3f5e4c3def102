/** Reads menus as trees, and tells which is the main one. */
package lsg.detect.menus;
