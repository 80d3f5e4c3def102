CALL lsg.context($site, $page) YIELD url
MATCH way = (source)-[link:LINKS_TO]->(:Lsg {site: $site, url: url})
RETURN way ORDER BY link.template, source.url LIMIT 50
