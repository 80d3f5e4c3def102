// A page's parent, siblings and children.
// $page = /
CALL lsg.context($site, $page) YIELD parent, siblings, children
UNWIND [p IN [parent] WHERE p IS NOT NULL | p {.*, relation: 'parent'}]
  + [p IN siblings | p {.*, relation: 'sibling'}]
  + [p IN children | p {.*, relation: 'child'}] AS page
RETURN page.relation AS relation, page.title AS title, page.url AS url
