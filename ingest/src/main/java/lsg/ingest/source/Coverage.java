package lsg.ingest.source;

import java.util.List;
import java.util.Set;
import lsg.ingest.url.WebUrl;

/**
 * How much of a site a source has seen.
 *
 * @param limits what cut the reading short, in words for the user; if any did, it is partial
 * @param missed the URLs that may well be pages but were not read this time
 * @param sitemap the URLs that the site's sitemaps list
 */
public record Coverage(List<String> limits, Set<String> missed, Set<WebUrl> sitemap) {}
