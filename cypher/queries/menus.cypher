// The menus and footers, the most widespread first.
CALL lsg.blocks($site) YIELD role, containers, name
WHERE role IN ['site-menu', 'section-menu', 'footer']
RETURN role, containers AS pages, name
