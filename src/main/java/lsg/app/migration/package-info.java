/** The redirects of a migration: written as a server's rules, and checked on the live site. */
package lsg.app.migration;
