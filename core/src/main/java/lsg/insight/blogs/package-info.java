/** Recognises the pages of blogs by their structure, in any language. */
package lsg.insight.blogs;
