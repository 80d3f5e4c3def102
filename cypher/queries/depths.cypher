// How many pages lie at each number of clicks from home.
CALL lsg.stats($site) YIELD statistic, key, value WHERE statistic = 'depth'
RETURN key AS depth, value AS pages
