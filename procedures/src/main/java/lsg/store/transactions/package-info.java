/** Locks, batches of writes and the heap: how a procedure shares its server. */
package lsg.store.transactions;
