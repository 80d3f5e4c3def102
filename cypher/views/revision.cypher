// A number that changes whenever the site does.
CALL lsg.revision($site)
