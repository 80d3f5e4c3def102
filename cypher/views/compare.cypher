// Both trees of sections and the 10,000 gravest changes, from another site to this one.
CALL {
  CALL lsg.diff.sections($old, $site) YIELD change, before, after
  RETURN collect({change: change, before: before, after: after}) AS sections
}
CALL {
  CALL lsg.diff($old, $site) YIELD kind, change, subject, before, after, severity
  WITH collect({kind: kind, change: change, subject: subject, before: before, after: after, severity: severity}) AS rows
  RETURN reduce(sorted = [], severity IN ['error', 'warning', 'notice'] |
           sorted + [row IN rows WHERE row.severity = severity])[..10000] AS changes,
         size(rows) AS total,
         [change IN ['moved', 'removed', 'added'] |
           [change, size([row IN rows WHERE row.kind = 'page' AND row.change = change])]] AS pages
}
CALL {
  CALL lsg.sites() YIELD name, lacks WHERE name IN [$old, $site] AND lacks IS NOT NULL
  RETURN collect("Site '" + name + "': " + lacks) AS lacking
}
RETURN sections, changes, total, pages, lacking
