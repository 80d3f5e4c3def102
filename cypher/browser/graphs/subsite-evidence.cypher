MATCH way = (subsite:Lsg:Subsite {site: $site, method: 'nested'})-[evidence:EVIDENCE]->(block)
RETURN way ORDER BY evidence.pages DESC, subsite.id, block.id LIMIT 50
