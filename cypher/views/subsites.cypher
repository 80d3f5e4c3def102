// The tree of subsites, each before its children.
CALL lsg.subsites($site) YIELD id, parent, name, entry, size, evidence, confidence
RETURN id, parent, name, entry, size, evidence, confidence
