/** lsg shows how a web site is really organised. */
package lsg;
