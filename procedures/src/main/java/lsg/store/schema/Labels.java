package lsg.store.schema;

import lsg.detect.blocks.BlockKind;
import org.neo4j.graphdb.Label;

/** The labels of the graph. Every node has {@link #LSG}; indexes and deletes rest on it. */
public final class Labels {
  public static final Label LSG = Label.label("Lsg");
  public static final Label LSG_SITE = Label.label("LsgSite");
  public static final Label LSG_LOCK = Label.label("LsgLock");
  public static final Label SITE = Label.label("Site");
  public static final Label PAGE = Label.label("Page");
  public static final Label RESOURCE = Label.label("Resource");
  public static final Label BLOCK = Label.label("Block");
  public static final Label SUBSITE = Label.label("Subsite");

  public static final Label LSG_SURVEY = Label.label("LsgSurvey");
  public static final Label SURVEY = Label.label("Survey");
  public static final Label SAMPLE = Label.label("Sample");
  public static final Label UNSAMPLED = Label.label("Unsampled");
  public static final Label DOMAIN = Label.label("Domain");
  private static final Label STRUCTURAL = Label.label("Structural");
  private static final Label CONTENT = Label.label("Content");
  private static final Label ISOLATED = Label.label("Isolated");

  private Labels() {}

  public static Label of(BlockKind kind) {
    return switch (kind) {
      case STRUCTURAL -> STRUCTURAL;
      case CONTENT -> CONTENT;
      case ISOLATED -> ISOLATED;
    };
  }
}
