// A site's address, size, home page and revision.
CALL lsg.revision($site) YIELD revision
CALL lsg.sites() YIELD name, url, pages, partial, lacks WHERE name = $site
MATCH (site:LsgSite {name: name})
RETURN name, url, pages, partial, lacks, site.home AS home, revision
