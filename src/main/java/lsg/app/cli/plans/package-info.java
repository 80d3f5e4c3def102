/** The commands that try out changes to a site, and propose some. */
package lsg.app.cli.plans;
