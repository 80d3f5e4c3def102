package lsg.ingest.crawl;

import java.io.IOException;
import java.util.Optional;
import lsg.Refusal;
import lsg.ingest.source.Problem;
import lsg.ingest.url.WebUrl;
import lsg.model.page.Texts;
import org.jspecify.annotations.Nullable;

/**
 * Stops a crawl whose host has gone down or whose login has expired. It tells that from a few bad
 * pages by asking again for the last good one.
 */
final class OutageDetector {
  private static final int SUSPICIOUS_RUN = 3;
  private static final String EXPIRED = "The login seems to have expired";

  private final Visitor visitor;
  private final Optional<Journal> previous;
  private final boolean loggedIn;
  private final boolean replace;
  private @Nullable WebUrl lastGood;
  private int run;
  private int good;
  private int failed;

  OutageDetector(Visitor visitor, Journal journal, boolean replace) {
    this.replace = replace;
    this.visitor = visitor;
    previous = journal.previous();
    loggedIn = journal.isLoggedIn();
  }

  void note(Visit visit) throws IOException {
    if (!replace
        && visit.isLockedOut()
        && previous
            .filter(Journal::isLoggedIn)
            .flatMap(log -> log.recovered(visit.url()))
            .isPresent()) {
      throw stop(
          loggedIn ? EXPIRED : "The last crawl was logged in, and this one is not",
          visit,
          " If the page is meant to be closed now, add --replace.");
    }
    failed += visit.capture().isFailure() ? 1 : 0;
    if (isTrouble(visit)) {
      if (++run == SUSPICIOUS_RUN) {
        check();
      }
    } else if (visit.page() != null) {
      lastGood = visit.url();
      good++;
      run = 0;
    }
  }

  void finish() throws IOException {
    if (run > 0) {
      check();
    }
    if (failed > good && previous.isPresent()) {
      throw new Refusal(
          "The server failed on %s and gave only %s. Nothing was changed; the same command resumes, and --fresh stores what there is."
              .formatted(Texts.count(failed, "URL"), Texts.count(good, "page")));
    }
  }

  private boolean isTrouble(Visit visit) {
    return visit.capture().isFailure()
        || visit.capture().is(Problem.DENIED)
        || (loggedIn && visit.isLockedOut());
  }

  private void check() throws IOException {
    run = 0;
    if (lastGood != null) {
      Visit again = visitor.revisit(lastGood);
      if (isTrouble(again)) {
        throw stop(
            again.capture().isFailure()
                ? "The server has stopped answering"
                : loggedIn ? EXPIRED : "The server has started to turn lsg away",
            again,
            "");
      }
    }
  }

  private static Refusal stop(String cause, Visit visit, String advice) {
    return new Refusal(
        "%s. %s was a page, but now: %s. Nothing was changed; the same command resumes.%s"
            .formatted(cause, visit.url(), visit.capture().describe(), advice));
  }
}
