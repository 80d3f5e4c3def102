// Each page that may be indexed with its innermost subsite, and then the number of the others.
CALL lsg.subsites($site) YIELD id, name, entry
MATCH (:Lsg {site: $site, id: id})<-[:IN_SUBSITE]-(page)
WHERE coalesce(page.indexable, true)
RETURN page.url AS url, id, name, entry
ORDER BY url;
MATCH (page:Lsg:Page {site: $site, indexable: false})
RETURN count(page) AS pages;
