/** The one way to the database: Bolt, through the driver. */
package lsg.app.client;
