// The same graph, with a node for each of some chosen child subsites.
CALL lsg.overview($site, {subsite: $subsite, view: $view, parts: $parts, links: $links})
