CALL lsg.context($site, $page) YIELD url
MATCH way = (:Lsg {site: $site, url: url})-[:IN_SUBSITE]->({method: 'nested'})-[:PART_OF*0..]->()
RETURN way
