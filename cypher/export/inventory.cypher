// The sheets of the workbook: sections, pages, menus and findings.
CALL lsg.subsites($site) YIELD id, name, entry, size, level, evidence, confidence
MATCH (subsite:Lsg {site: $site, id: id})
RETURN subsite.section AS section, name, level, size AS pages,
  COUNT { (subsite)<-[:IN_SUBSITE]-() } AS ownPages, entry, evidence, confidence, id;
CALL lsg.pages($site);
CALL lsg.menus($site);
CALL lsg.audit($site);
