// What assessors wrote about pages.
CALL lsg.evaluation.judgments($site) YIELD assessor, url, answer, confidence, comment
WHERE comment <> ''
RETURN assessor, url, answer, confidence, comment ORDER BY url, assessor
