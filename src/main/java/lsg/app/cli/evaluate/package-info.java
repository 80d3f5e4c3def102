/** The commands that evaluate detectors. */
package lsg.app.cli.evaluate;
