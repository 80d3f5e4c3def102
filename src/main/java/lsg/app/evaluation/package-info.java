/** Carries lists and judgments between the user's files and the store. */
package lsg.app.evaluation;
