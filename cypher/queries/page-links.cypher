// Every link on a page, with the role of its block.
// $page = /
CALL lsg.links($site, $page) YIELD text, role, url
RETURN text, role, url
