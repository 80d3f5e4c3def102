// Removes a correction.
CALL lsg.correct.undo($site, $number)
