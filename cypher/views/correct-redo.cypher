// Takes back the removal of a correction, unless the others have changed since.
CALL lsg.correct.export($site) YIELD text WHERE text = $after
CALL lsg.correct.import($site, $before, {replace: true}) YIELD read
RETURN $detail AS detail
