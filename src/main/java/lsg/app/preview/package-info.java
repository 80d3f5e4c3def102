/** Reads a stored page, and its styles and images, again from where the site was imported. */
package lsg.app.preview;
