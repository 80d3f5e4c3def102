/** The entry point of the application. */
package lsg.app;
