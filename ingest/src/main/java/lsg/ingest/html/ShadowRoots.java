package lsg.ingest.html;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

/** Puts declarative shadow roots into the DOM, as a browser shows them. */
final class ShadowRoots {
  /** Besides custom elements, the DOM standard lets these have a shadow root. */
  private static final Set<String> HOSTS =
      Set.of(
          "article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span"
              .split(" "));

  private ShadowRoots() {}

  static void flatten(Element page) {
    List<Element> templates = page.select("template[shadowrootmode~=(?i)^(open|closed)$]");
    Map<Element, Element> firsts = new HashMap<>();
    templates.forEach(template -> firsts.putIfAbsent(template.parent(), template));
    // Inner roots go first, so that the slots that are left in a root are its own.
    for (int at = templates.size() - 1; at >= 0; at--) {
      Element root = templates.get(at);
      Element host = root.parent();
      if (host != null
          && root.equals(firsts.get(host))
          && (host.normalName().contains("-") || HOSTS.contains(host.normalName()))) {
        attach(root, host);
      }
    }
  }

  /** The host's children show only where a slot takes them. */
  private static void attach(Element root, Element host) {
    root.remove();
    Map<String, List<Node>> bySlot = new HashMap<>();
    for (Node child : host.childNodes()) {
      if (child instanceof Element || child instanceof TextNode) {
        bySlot.computeIfAbsent(child.attr("slot"), name -> new ArrayList<>()).add(child);
      }
    }
    host.empty();
    root.select("base, meta, title").remove();
    for (Element slot : root.getElementsByTag("slot")) {
      List<Node> assigned = bySlot.remove(slot.attr("name"));
      if (assigned != null) {
        slot.empty().appendChildren(assigned);
      }
      // It keeps its place, and its own slot attribute, but an outer root must not fill it.
      slot.tagName("span");
    }
    List<Node> shown = root.childNodes();
    root.empty();
    host.appendChildren(shown);
  }
}
