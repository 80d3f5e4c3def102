// The corrections to the map, in order.
CALL lsg.correct.list($site)
