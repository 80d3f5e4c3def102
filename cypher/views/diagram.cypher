// The boxes of the site-map diagram.
CALL lsg.diagram($site, {subsite: $subsite, levels: $levels, columns: $columns})
