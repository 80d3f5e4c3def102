MATCH way = (subsite:Lsg:Subsite {site: $site, method: 'nested'})-[:PART_OF*0..1]->()
RETURN way ORDER BY subsite.size DESC, subsite.id LIMIT 200
