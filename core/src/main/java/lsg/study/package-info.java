/** The evaluation of detectors, and surveys of many sites. */
package lsg.study;
