package lsg.store.schema;

/** The property keys that more than one class uses. */
public final class Keys {
  public static final String SITE = "site";
  public static final String ID = "id";
  public static final String NAME = "name";
  public static final String URL = "url";
  public static final String TITLE = "title";
  public static final String TARGETS = "lsgTargets";
  public static final String OUTLINE = "lsgOutline";
  public static final String FACTS = "lsgFacts";
  public static final String ANNOTATIONS = "lsgAnnotations";
  public static final String LINK_COUNT = "lsgLinks";
  public static final String IN_SITEMAP = "inSitemap";
  public static final String LISTED = "listed";
  public static final String BLOG = "blog";
  public static final String BLOG_SIGNS = "blogSigns";
  public static final String BLOCKS = "lsgBlocks";
  public static final String WORDS = "lsgWords";
  public static final String VIA = "via";
  public static final String POSITION = "position";
  public static final String KIND = "kind";
  public static final String STATUS = "status";
  public static final String DEPTH = "depth";
  public static final String PAGE_RANK = "pageRank";
  public static final String BEST_BLOCK_RANK = "bestBlockRank";
  public static final String BLOCK_RANK = "blockRank";
  public static final String DOM_PATH = "domPath";
  public static final String REACH = "reach";
  public static final String SPREAD = "spread";
  public static final String EDITORIAL_RANK = "editorialRank";
  public static final String ROLE = "role";
  public static final String EVIDENCE = "evidence";
  public static final String METHOD = "method";
  public static final String SIZE = "size";
  public static final String EPR = "epr";

  public static final String CONFIDENCE = "confidence";
  public static final String SECTION = "section";

  private Keys() {}
}
