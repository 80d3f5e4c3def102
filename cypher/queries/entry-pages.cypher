// The three best pages of each top subsite, by Entry Page Rank.
CALL lsg.subsites($site) YIELD id, name, level WHERE level = 1
CALL lsg.entryPages($site, id) YIELD url
RETURN name, collect(url)[..3] AS best
