// The broken links, those on most pages first.
CALL lsg.audit($site) YIELD check, url, pages, example WHERE check = 'broken-link'
RETURN url, pages, example
