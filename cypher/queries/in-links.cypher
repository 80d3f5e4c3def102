// The pages that link to a page, those that do so in their content first.
// $page = /
CALL lsg.context($site, $page) YIELD url
MATCH (source)-[link:LINKS_TO]->(:Lsg {site: $site, url: url})
RETURN source.url AS url, link.template AS template
ORDER BY template, url
