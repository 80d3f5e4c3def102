// The pages whose depth or in-links a plan changes: the unreachable ones, then the most affected.
CALL lsg.simulate($site, $changes)
YIELD url, title, outcome, depthBefore, depthAfter, pageRankBefore, pageRankAfter, inLinksBefore, inLinksAfter
WHERE outcome <> 'same' OR inLinksAfter <> inLinksBefore
RETURN url, title, outcome, depthBefore, depthAfter, pageRankBefore, pageRankAfter, inLinksBefore, inLinksAfter
ORDER BY outcome <> 'unreachable', abs(coalesce(pageRankAfter, 0) - pageRankBefore) DESC, url
LIMIT $limit
