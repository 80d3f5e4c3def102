// The blocks that made each subsite one.
CALL lsg.subsites($site) YIELD id, name
MATCH (subsite:Lsg {site: $site, id: id})-[evidence:EVIDENCE]->(block)
RETURN name, subsite.evidence AS evidence, evidence.pages AS pages, block.name AS block
