package lsg.ingest.source;

import java.util.Map;
import lsg.ingest.url.WebUrl;

/**
 * Pages of many sites, for a survey.
 *
 * @param source where they were read from, to tell it from another survey of the same name
 * @param pages the position of each page in the spool
 */
public record Sample(String source, Spool spool, Map<WebUrl, Long> pages, Problems problems) {}
