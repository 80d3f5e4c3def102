// The pages of a subsite with all the words in their title or in the links to them.
CALL lsg.search($site, $words, {subsite: $subsite, limit: 200}) YIELD subsite, name, url, title
RETURN subsite, name, url, title
