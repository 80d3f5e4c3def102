package lsg.store;

import lsg.detect.blocks.BlockKind;
import org.neo4j.graphdb.Label;

/** The labels of the graph. Every node has {@link #LSG}; indexes and deletes rest on it. */
final class Labels {
  static final Label LSG = Label.label("Lsg");
  static final Label LSG_SITE = Label.label("LsgSite");
  static final Label LSG_LOCK = Label.label("LsgLock");
  static final Label SITE = Label.label("Site");
  static final Label PAGE = Label.label("Page");
  static final Label RESOURCE = Label.label("Resource");
  static final Label BLOCK = Label.label("Block");
  static final Label SUBSITE = Label.label("Subsite");

  static final Label LSG_SURVEY = Label.label("LsgSurvey");
  static final Label SURVEY = Label.label("Survey");
  static final Label SAMPLE = Label.label("Sample");
  static final Label UNSAMPLED = Label.label("Unsampled");
  static final Label DOMAIN = Label.label("Domain");
  private static final Label STRUCTURAL = Label.label("Structural");
  private static final Label CONTENT = Label.label("Content");
  private static final Label ISOLATED = Label.label("Isolated");

  private Labels() {}

  static Label of(BlockKind kind) {
    return switch (kind) {
      case STRUCTURAL -> STRUCTURAL;
      case CONTENT -> CONTENT;
      case ISOLATED -> ISOLATED;
    };
  }
}
