/** Work on other threads, and waiting for it. */
package lsg.threads;
