/** Tells what each link and block is for, mainly from how it recurs across pages. */
package lsg.detect.roles;
