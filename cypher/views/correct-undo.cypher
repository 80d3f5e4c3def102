// Removes a correction, and gives all of them as they were before and after.
CALL lsg.correct.export($site) YIELD text AS before
CALL lsg.correct.undo($site, $number) YIELD detail
CALL lsg.correct.export($site) YIELD text AS after
RETURN detail, before, after
