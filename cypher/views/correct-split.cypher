// Makes a section of a page and all that is under it.
CALL lsg.correct.split($site, $subject, $name)
