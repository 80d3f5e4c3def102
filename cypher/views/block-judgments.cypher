// What all assessors have said of blocks. One that the site no longer has is without a name.
CALL lsg.evaluation.blockJudgments($site) YIELD assessor, url, block, coherent, missing, prominence, comment
OPTIONAL MATCH (found:Lsg {site: $site, id: block})
RETURN assessor, url, block, found.name AS name, coherent, missing, prominence, comment
ORDER BY url, assessor
