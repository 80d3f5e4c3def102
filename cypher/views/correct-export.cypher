// The corrections as the text of a file.
CALL lsg.correct.export($site)
