/**
 * Judges detectors of entry pages by pooling their candidates, as in section 6 of Mendes Rodrigues
 * et al., 2007.
 */
package lsg.study.evaluation;
