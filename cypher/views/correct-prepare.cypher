// Reads the site into memory, so that its first correction is as quick as the others.
CALL lsg.internal.prepareCorrections($site)
