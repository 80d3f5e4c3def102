// Gives a section a name.
CALL lsg.correct.rename($site, $subject, $name)
