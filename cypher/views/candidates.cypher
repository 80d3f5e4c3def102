// The pool as one assessor sees it: without the methods, and without anyone else's judgments.
CALL () {
  CALL lsg.evaluation.pool($site) YIELD url
  RETURN url, null AS judgment
  UNION ALL
  CALL lsg.evaluation.judgments($site, {assessor: $assessor}) YIELD url, answer, confidence, ambiguous, comment
  RETURN url, {answer: answer, confidence: confidence, ambiguous: ambiguous, comment: comment} AS judgment
  ORDER BY confidence DESC, answer DESC
}
WITH url, head(collect(judgment)) AS judgment
MATCH (page:Lsg:Page {site: $site, url: url})-[:IN_SUBSITE]->(subsite {method: 'nested'})
RETURN url, page.title AS title, subsite.id AS subsite, judgment
ORDER BY url
