package lsg.app.migration;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import lsg.Labelled;
import lsg.app.output.Messages;
import lsg.graph.RedirectChain;
import lsg.ingest.capture.Capture;
import lsg.ingest.capture.Captures;
import lsg.ingest.capture.Response;
import lsg.ingest.fetch.FetchPolicy;
import lsg.ingest.fetch.Fetcher;
import lsg.ingest.fetch.Login;
import lsg.ingest.fetch.Network;
import lsg.ingest.fetch.WantedBody;
import lsg.ingest.source.Progress;
import lsg.ingest.source.Spool;
import lsg.ingest.url.WebUrl;
import lsg.insight.audit.Severity;
import lsg.insight.diff.Migration.Match;
import lsg.model.site.Address;
import lsg.model.site.PageNames;
import lsg.threads.Tasks;
import org.jspecify.annotations.Nullable;

/** Asks a live site for each old URL, and follows the redirects one by one. */
public final class Verification {
  private static final Set<Integer> PERMANENT = Set.of(301, 308);
  private static final int GONE = 410;

  /**
   * What is wrong with an old URL.
   *
   * @param problem missing, wrong-page, not-redirected, chained, temporary or unchecked
   * @param to where it should lead
   * @param reached where it did lead
   * @param answers the status of each answer on the way, or why there was none
   */
  public record Fault(
      String severity,
      String problem,
      String from,
      @Nullable String to,
      String reached,
      String answers) {}

  /** {@code failure} says why there was no answer. */
  private record Answer(int status, Optional<WebUrl> next, @Nullable String failure) {}

  private final Fetcher fetcher;
  private final Spool spool;
  private final PageNames<String> pages;
  private final Relaunch relaunch;

  /** Many URLs lead to one page, which is asked for once. */
  private final LoadingCache<WebUrl, Answer> answers = Caffeine.newBuilder().build(this::ask);

  private Verification(Relaunch relaunch, Fetcher fetcher, Spool spool) {
    this.relaunch = relaunch;
    this.fetcher = fetcher;
    this.spool = spool;
    pages =
        new PageNames<>(
            relaunch.base().toString(),
            url -> Optional.of(url).filter(relaunch.pages()::contains),
            relaunch::pages);
  }

  /** The faults, the gravest first. Each old path is asked for on the origin of {@code host}. */
  public static List<Fault> of(
      Relaunch relaunch,
      WebUrl host,
      FetchPolicy policy,
      Login login,
      Network network,
      Messages messages)
      throws IOException {
    List<Relaunch.Route> routes = relaunch.routes();
    ExecutorService threads =
        Executors.newFixedThreadPool(policy.concurrency(), Tasks.daemons("verify"));
    try (var fetcher =
            new Fetcher(host, policy, login, network, messages::say, (url, response) -> {});
        var spool = new Spool();
        Progress.Task task = messages.progress().start("Checking", routes.size())) {
      var verification = new Verification(relaunch, fetcher, spool);
      List<Future<List<WebUrl>>> ways =
          routes.stream()
              .map(
                  route ->
                      new WebUrl(
                          host.scheme(),
                          host.authority(),
                          route.from().path(),
                          route.from().query()))
              .map(start -> threads.submit(() -> verification.follow(start)))
              .toList();
      List<Fault> faults = new ArrayList<>();
      for (int at = 0; at < routes.size(); at++) {
        faults.addAll(verification.judge(routes.get(at), Tasks.result(ways.get(at)), login));
        task.advance(1);
      }
      faults.sort(
          Comparator.comparing(
              fault -> Labelled.named(Severity.class, "severity", fault.severity())));
      return faults;
    } finally {
      threads.shutdownNow();
    }
  }

  /** The URLs on the way. The last one still redirects if the redirects do not end. */
  private List<WebUrl> follow(WebUrl start) {
    List<WebUrl> way = new ArrayList<>();
    var unused =
        RedirectChain.end(
            start,
            url -> {
              way.add(url);
              return answers.get(url).next();
            });
    return way;
  }

  /** Only what is not a known page is downloaded, to see whether it is a meta refresh. */
  private Answer ask(WebUrl url) throws IOException {
    boolean known = relaunch.pages().contains(url.toString());
    Response response = fetcher.get(url, Map.of(), known ? WantedBody.NOTHING : WantedBody.PAGE);
    if (response.problem() != null) {
      String detail = response.detail().isEmpty() ? "" : " (" + response.detail() + ")";
      return new Answer(0, Optional.empty(), response.problem().cause() + detail);
    }
    if (!known
        && response.isHtml()
        && Captures.of(url, response, spool) instanceof Capture.Redirect refresh) {
      return new Answer(refresh.status(), Optional.of(refresh.to()), null);
    }
    return new Answer(response.status(), response.redirect(url), null);
  }

  private List<Fault> judge(Relaunch.Route route, List<WebUrl> way, Login login) {
    List<Answer> steps = way.stream().map(answers::get).toList();
    WebUrl reached = way.get(way.size() - 1);
    Answer last = steps.get(steps.size() - 1);
    String told =
        steps.stream()
                .map(step -> Objects.toString(step.failure(), String.valueOf(step.status())))
                .collect(Collectors.joining(" > "))
            + (last.next().isPresent() ? " > redirects that do not end" : "");
    List<Fault> faults = new ArrayList<>();
    BiConsumer<Severity, String> report =
        (severity, problem) ->
            faults.add(
                new Fault(
                    severity.label(),
                    problem,
                    route.from().toString(),
                    route.to() == null ? null : route.to().toString(),
                    login.redact(reached).toString(),
                    told));
    boolean gone = route.match() == Match.GONE;
    int redirects = steps.size() - 1;
    if (last.failure() != null || Set.of(401, 403, 407, 429).contains(last.status())) {
      report.accept(Severity.ERROR, "unchecked");
    } else if (last.status() / 100 != 2) {
      if (!gone || redirects > 0 || last.status() / 100 != 4) {
        report.accept(Severity.ERROR, "missing");
      } else if (last.status() != GONE) {
        report.accept(route.to() == null ? Severity.NOTICE : Severity.WARNING, "missing");
      }
    } else {
      if (gone ? redirects > 0 && isHome(reached) : !isAt(reached, route.to())) {
        report.accept(
            gone ? Severity.WARNING : Severity.ERROR,
            redirects > 0 ? "wrong-page" : "not-redirected");
      }
      if (redirects > 1) {
        report.accept(Severity.WARNING, "chained");
      }
      if (steps.stream().limit(redirects).anyMatch(step -> !PERMANENT.contains(step.status()))) {
        report.accept(Severity.WARNING, "temporary");
      }
    }
    return faults;
  }

  private boolean isAt(WebUrl reached, @Nullable WebUrl page) {
    return pages.find(reached.toString()).equals(Optional.of(String.valueOf(page)));
  }

  private boolean isHome(WebUrl reached) {
    return Address.of(reached.toString())
            .path()
            .equals(Address.of(relaunch.base().toString()).path())
        && reached.query().isEmpty();
  }
}
