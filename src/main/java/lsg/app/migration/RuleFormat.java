package lsg.app.migration;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import lsg.Labelled;
import lsg.model.page.PercentEncoding;

/** The servers that redirects are written for. */
public enum RuleFormat implements Labelled {
  NGINX("# Include this file in the site's server block.") {
    /**
     * A location is found at once among any number. But it also catches nginx's own internal
     * redirects, such as to an index.php, and knows no query.
     */
    @Override
    Optional<String> text(Rule rule) {
      boolean passes = rule.anyQuery() && !rule.to().contains("?");
      String answer =
          "{ return 301 \"%s%s\"; }".formatted(rule.to(), passes ? "$is_args$args" : "");
      String decoded = PercentEncoding.decode(rule.path());
      return Optional.of(
          rule.anyQuery() && !NO_LOCATION.matcher(decoded).find()
              ? "location = \"%s\" %s".formatted(decoded, answer)
              : "if ($request_uri ~ \"^%s$\") %s".formatted(rule.pattern(), answer));
    }
  },

  APACHE("# Put these first in the site's VirtualHost or .htaccess file.\nRewriteEngine On") {
    /** The request line is the same in both places, and no other rule changes it. */
    @Override
    Optional<String> text(Rule rule) {
      return Optional.of(
          "RewriteCond %%{THE_REQUEST} \"^\\S+ %s \"\nRewriteRule ^ \"%s\" [R=301,L,NE%s]"
              .formatted(
                  rule.pattern(),
                  rule.to().replace("%", "\\%"),
                  rule.anyQuery() || rule.to().contains("?") ? "" : ",QSD"));
    }
  },

  NETLIFY("# Publish this file as _redirects.") {
    /** A rule with a query is forced, since a file may be at its path. */
    @Override
    Optional<String> text(Rule rule) {
      String path = rule.path().replace("*", "%2A").replace(":", "%3A");
      String to = COLON_IN_PATH.matcher(rule.to()).replaceAll("%3A");
      if (rule.query().isEmpty()) {
        return Optional.of(path + " " + to + " 301").filter(unused -> rule.anyQuery());
      }
      List<String> parameters = List.of(rule.query().substring(1).split("&", -1));
      return parameters.stream().allMatch(each -> each.matches("[^/=]+=[^:].*"))
          ? Optional.of(path + " " + String.join(" ", parameters) + " " + to + " 301!")
          : Optional.empty();
    }
  };

  /**
   * What nginx would read otherwise in a location's name or in a request, and front controllers.
   */
  private static final Pattern NO_LOCATION =
      Pattern.compile("[\\p{Cntrl}\"\\\\\\uFFFD]|//|/index\\.(?!html$)\\w+$");

  private static final Pattern COLON_IN_PATH = Pattern.compile(":(?=[A-Za-z])");

  final String head;

  RuleFormat(String head) {
    this.head = head;
  }

  /** Empty if the server cannot express it. */
  abstract Optional<String> text(Rule rule);
}
