// The pages that have some words in their title or anchor texts, by subsite.
// $words
CALL lsg.search($site, $words) YIELD name, entry, url
RETURN name, entry, collect(url) AS pages
