// Leaves a section's pages to the section around it.
CALL lsg.correct.dissolve($site, $subject)
