// The fewest clicks from one page to another.
// $from = /
// $to
// $via = any
CALL lsg.path($site, $from, $to, {via: $via}) YIELD step, text, role, url
RETURN step, text, role, url
