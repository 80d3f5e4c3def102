// The items of every menu.
CALL lsg.menus($site) YIELD menu, role, level, position, text, url, pages
RETURN menu, role, level, position, text, url, pages
