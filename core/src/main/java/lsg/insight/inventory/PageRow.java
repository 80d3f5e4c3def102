package lsg.insight.inventory;

import org.jspecify.annotations.Nullable;

/**
 * A URL of the site as users get it. What does not apply, or was not stored, is null.
 *
 * @param kind that of a page, or of a resource
 * @param parent the URL of the page above it in the tree
 * @param indexable whether it is a page that a search engine may list under this URL
 * @param templateInLinks how many pages link to it from their template alone
 * @param contentInLinks how many pages link to it from their content
 */
public record PageRow(
    String url,
    @Nullable Long status,
    @Nullable String title,
    @Nullable String h1,
    @Nullable String language,
    @Nullable String kind,
    @Nullable String section,
    @Nullable String parent,
    @Nullable Long depth,
    @Nullable Boolean indexable,
    @Nullable String canonical,
    @Nullable Long words,
    @Nullable Long templateInLinks,
    @Nullable Long contentInLinks,
    @Nullable Double pageRank,
    boolean inSitemap,
    @Nullable String redirectsTo) {
  /** The status of every page. */
  public static final long OK = 200;
}
