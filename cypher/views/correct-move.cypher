// Puts a page or a section, with all that is under it, under another.
CALL lsg.correct.move($site, $subject, $target)
