package lsg.ingest.fetch;

import java.util.regex.Pattern;
import lsg.ingest.url.WebUrl;
import lsg.model.page.PercentEncoding;

/** Recognises the URLs that do something when a logged-in user follows them. */
public final class ActionLinks {
  /** A pattern for the names of parameters that prove that a user meant a request. */
  static final String NONCE_NAMES =
      "[\\w-]{0,40}?(?:nonce|csrf|xsrf|token)[\\w-]{0,40}|sectok|sesskey|form_?key|formhash";

  private static final String LOG_OUT =
      "(?:(?<![a-z])(?:log|sign)[-_]|log|sign)(?:out|off)|abmelden|deconnexion";
  private static final String VERBS =
      "delete|del|remove|destroy|trash|purge|erase|revoke|unsubscribe|subscribe|cancel|disable"
          + "|enable|deactivate|activate|approve|reject|publish|unpublish|revert|rollback|reset"
          + "|toggle|vote|upvote|downvote|ban|unwatch|unfollow|mark[-_]?(?:all[-_]?)?read"
          + "|add[-_]to[-_]cart";

  /**
   * Logging out anywhere; a verb as a whole segment or with one noun, unlike in an article's title;
   * a verb that starts a parameter's name or value; or a nonce.
   */
  private static final Pattern ACTS =
      Pattern.compile(
          ("(?i)%1$s|/(?:[a-z]+[-_])?(?:%2$s)(?:[-_][a-z0-9]+|(?-i:[A-Z][a-z]+))?(?:\\.\\w+)?(?:[/?;]|$)"
                  + "|[?&;=](?:[a-z]+[-_])?(?:%2$s)(?-i:(?![a-z]))|[?&;](?:%3$s)=")
              .formatted("(?:" + LOG_OUT + ")(?-i:(?![a-z]))", VERBS, NONCE_NAMES));

  private static final Pattern LOGIN =
      Pattern.compile(
          "(?i)[/=:](?:wp-|user)?(?:(?:log|sign)[-_]?(?:in|on)|sso|saml2?|oauth2?|authorize)(?:[/?&.;]|$)");

  private ActionLinks() {}

  static boolean acts(WebUrl url) {
    return ACTS.matcher(PercentEncoding.normalise(url.path()) + url.query()).find();
  }

  /** Whether a URL looks like that of a login form. */
  public static boolean isLogin(WebUrl url) {
    return LOGIN.matcher("/" + url.authority() + url.path() + url.query()).find();
  }
}
