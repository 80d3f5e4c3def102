// The nested subsites and an edge from each to its children: first the nodes, then the edges.
CALL lsg.subsites($site) YIELD id, name, parent, entry, size, level, evidence
RETURN id, name AS label, parent, entry, size, level, evidence;
CALL lsg.subsites($site) YIELD id, parent WHERE parent IS NOT NULL
RETURN parent AS source, id AS target;
