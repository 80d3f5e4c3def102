package lsg.store;

/** The property keys that more than one class uses. */
final class Keys {
  static final String SITE = "site";
  static final String ID = "id";
  static final String NAME = "name";
  static final String URL = "url";
  static final String TITLE = "title";
  static final String TARGETS = "lsgTargets";
  static final String OUTLINE = "lsgOutline";
  static final String FACTS = "lsgFacts";
  static final String ANNOTATIONS = "lsgAnnotations";
  static final String LINK_COUNT = "lsgLinks";
  static final String IN_SITEMAP = "inSitemap";
  static final String BLOG = "blog";
  static final String BLOG_SIGNS = "blogSigns";
  static final String BLOCKS = "lsgBlocks";
  static final String WORDS = "lsgWords";
  static final String VIA = "via";
  static final String POSITION = "position";
  static final String KIND = "kind";
  static final String STATUS = "status";
  static final String DEPTH = "depth";
  static final String PAGE_RANK = "pageRank";
  static final String BEST_BLOCK_RANK = "bestBlockRank";
  static final String BLOCK_RANK = "blockRank";
  static final String DOM_PATH = "domPath";
  static final String REACH = "reach";
  static final String SPREAD = "spread";
  static final String EDITORIAL_RANK = "editorialRank";
  static final String ROLE = "role";
  static final String EVIDENCE = "evidence";
  static final String METHOD = "method";
  static final String SIZE = "size";
  static final String EPR = "epr";

  private Keys() {}
}
