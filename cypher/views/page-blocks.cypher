// The blocks on a page, with the positions of their links and the texts that they have there.
CALL lsg.links($site, $page) YIELD position, block, role, url, text
WITH block AS id, role, collect(position) AS links,
  collect(DISTINCT CASE WHEN text <> '' THEN {url: url, text: text} END) AS items
MATCH (block:Lsg {site: $site, id: id})
RETURN id, block.name AS name, role, links, items,
  CASE WHEN block:Structural THEN 'structural' WHEN block:Content THEN 'content' ELSE 'isolated' END AS kind
ORDER BY links[0]
