/** Divides a site by its languages. */
package lsg.detect.languages;
