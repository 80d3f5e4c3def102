package lsg.insight.audit;

import java.util.List;

/**
 * One thing that is wrong, or a group of them. What does not apply is empty.
 *
 * @param key tells it from the others of its flaw, in every run
 * @param urls all that it is about; {@code url} is one of them, or what holds them
 * @param pages the set of pages that have it
 * @param place where it is, in words that are the same for all faults in that place
 * @param block the id of the block that it is in
 */
record Fault(
    Flaw flaw,
    String key,
    String url,
    List<String> urls,
    String detail,
    String fix,
    int[] pages,
    String place,
    String block) {

  static Fault of(Flaw flaw, String url, String detail, int... pages) {
    return new Fault(
        flaw,
        Wording.path(url),
        url,
        url.isEmpty() ? List.of() : List.of(url),
        detail,
        flaw.fix,
        pages,
        "",
        "");
  }

  boolean isGroup() {
    return urls.size() > 1;
  }

  Fault in(String newPlace, String newBlock) {
    return new Fault(flaw, key, url, urls, detail, fix, pages, newPlace, newBlock);
  }

  Fault on(int[] newPages) {
    return new Fault(flaw, key, url, urls, detail, fix, newPages, place, block);
  }

  Fault about(List<String> newUrls) {
    return new Fault(flaw, key, url, newUrls, detail, fix, pages, place, block);
  }

  /** The same, known by something else than its URL. */
  Fault knownAs(String newKey) {
    return new Fault(flaw, newKey, url, urls, detail, fix, pages, place, block);
  }
}
