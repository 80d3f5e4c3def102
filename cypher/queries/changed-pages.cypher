// The pages that were added, removed, moved or retitled from one site to another.
// $old
// $new
CALL lsg.diff($old, $new) YIELD kind, change, subject WHERE kind = 'page'
RETURN change, subject
