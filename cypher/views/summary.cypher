// When the site was crawled or read, and its diagram for one page.
MATCH (site:LsgSite {name: $site})
CALL lsg.diagram($site, {onePage: true})
YIELD level, kind, name, url, subsite, x, y, width, height, lines, caption, edge
RETURN toString(coalesce(site.lsgArchivedAt, site.lsgReadAt)) AS readAt,
  site.lsgArchivedAt IS NOT NULL OR site.source =~ '(?i)https?://.*' AS crawled,
  collect({level: level, kind: kind, name: name, url: url, subsite: subsite, x: x, y: y,
    width: width, height: height, lines: lines, caption: caption, edge: edge}) AS boxes
