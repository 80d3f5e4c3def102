// How many pages each change of a plan edits, and how many links it adds or removes.
CALL lsg.simulate.changes($site, $changes) YIELD target, pages, links
RETURN target, pages, links
