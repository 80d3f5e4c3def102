// What the site's owner should fix, with the first hundred of each finding's pages and URLs.
CALL lsg.audit($site) YIELD severity, check, url, detail, pages, example, section, fix, affected, urls
RETURN severity, check, url, detail, pages, example, section, fix,
       affected[..100] AS affected, urls[..100] AS urls, coalesce(size(urls), 0) AS urlCount
