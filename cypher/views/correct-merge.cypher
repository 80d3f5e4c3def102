// Makes a section's pages part of another section.
CALL lsg.correct.merge($site, $subject, $target)
