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

  void note(LoadedCapture loaded) throws IOException {
    if (!replace
        && loaded.isLockedOut()
        && previous
            .filter(Journal::isLoggedIn)
            .flatMap(log -> log.recovered(loaded.url()))
            .isPresent()) {
      throw stop(
          loggedIn ? EXPIRED : "The last crawl was logged in, and this one is not",
          loaded,
          " If the page is meant to be closed now, add --replace.");
    }
    failed += loaded.capture().isFailure() ? 1 : 0;
    if (isTrouble(loaded)) {
      if (++run == SUSPICIOUS_RUN) {
        check();
      }
    } else if (loaded.page() != null) {
      lastGood = loaded.url();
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

  private boolean isTrouble(LoadedCapture loaded) {
    return loaded.capture().isFailure()
        || loaded.capture().is(Problem.DENIED)
        || (loggedIn && loaded.isLockedOut());
  }

  private void check() throws IOException {
    run = 0;
    if (lastGood != null) {
      LoadedCapture again = visitor.revisit(lastGood);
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

  private static Refusal stop(String cause, LoadedCapture loaded, String advice) {
    return new Refusal(
        "%s. %s was a page, but now: %s. Nothing was changed; the same command resumes.%s"
            .formatted(cause, loaded.url(), loaded.capture().describe(), advice));
  }
}
