/** What an analysis works out for later questions: statistics, menu items and search words. */
package lsg.insight.reports;
