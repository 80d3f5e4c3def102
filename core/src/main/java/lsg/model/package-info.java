/** What is known of pages and sites before any analysis. */
package lsg.model;
