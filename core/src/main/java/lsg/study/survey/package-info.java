/** The study of Evans et al.: how the pages of many sites link to other sites. */
package lsg.study.survey;
