// The tree of subsites, each before its children.
CALL lsg.subsites($site) YIELD level, name, size, entry, evidence
RETURN level, name, size, entry, evidence
