/** What users have said of the map, which overrules every other witness. */
package lsg.detect.corrections;
