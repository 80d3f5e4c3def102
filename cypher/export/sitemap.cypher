// Each page with its innermost subsite.
CALL lsg.subsites($site) YIELD id, name, entry
MATCH (:Lsg {site: $site, id: id})<-[:IN_SUBSITE]-(page)
RETURN page.url AS url, id, name, entry
ORDER BY url;
