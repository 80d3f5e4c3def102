// Each section before and after a plan.
CALL lsg.simulate.sections($site, $changes)
YIELD subsite, name, section, level, pages, depthBefore, depthAfter, pageRankBefore, pageRankAfter,
      inLinksBefore, inLinksAfter, closer, deeper, unreachable, removed
RETURN subsite, name, section, level, pages, depthBefore, depthAfter, pageRankBefore, pageRankAfter,
       inLinksBefore, inLinksAfter, closer, deeper, unreachable, removed
