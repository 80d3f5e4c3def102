// The changes that most shorten the way to deep pages.
CALL lsg.suggest($site) YIELD action, target, from, menu, gain, pages
RETURN action, target, from, menu, gain, pages
