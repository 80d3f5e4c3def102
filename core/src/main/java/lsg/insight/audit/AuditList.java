package lsg.insight.audit;

/** The name under which the default depth was first published. */
public final class AuditList {
  public static final int DEFAULT_MAX_DEPTH = AuditSettings.DEFAULT_MAX_DEPTH;

  private AuditList() {}
}
