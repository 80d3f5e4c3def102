// What one assessor has said of a block on a page.
CALL lsg.evaluation.blockJudgments($site, {assessor: $assessor})
YIELD url, block, coherent, missing, prominence, comment
WHERE url = $page AND block = $block
RETURN coherent, missing, prominence, comment
