// The sizes of all sites, side by side.
CALL lsg.stats() YIELD site, statistic, key, value
WHERE statistic = 'size' AND key IN ['pages', 'links', 'blocks']
WITH site, collect(value) AS sizes
RETURN site, sizes[0] AS pages, sizes[1] AS links, sizes[2] AS blocks
