package lsg.app.client;

import java.util.Map;
import lsg.Refusal;
import org.neo4j.driver.Session;

/** Lets several queries know that they saw one whole analysis of a site. */
public final class Revision {
  private final Session session;
  private final String site;
  private final long number;

  /** Refuses a site that is not ready. */
  public Revision(Session session, String site) {
    this.session = session;
    this.site = site;
    number = current();
  }

  public long number() {
    return number;
  }

  public void requireUnchanged() {
    if (current() != number) {
      throw new Refusal("Site '" + site + "' changed while it was being read. Try again.");
    }
  }

  private long current() {
    return session.run("CALL lsg.revision($site)", Map.of("site", site)).single().get(0).asLong();
  }
}
