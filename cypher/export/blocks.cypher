// The blocks of every kind and the edges between them: first the nodes, then the edges.
CALL lsg.blocks($site) YIELD id, name, kind, role, targets, containers, reach, spread
MATCH (block:Lsg {site: $site, id: id})
RETURN id, name AS label, kind, role, targets, containers, reach, spread,
  block.blockRank AS blockRank, block.blockPageRank AS blockPageRank;
CALL lsg.blockGraph($site) YIELD source, target, weight
RETURN source, target, weight;
