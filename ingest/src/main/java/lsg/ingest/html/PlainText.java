package lsg.ingest.html;

/** Makes a page's text fit to store and show. */
final class PlainText {
  private PlainText() {}

  static String of(String text) {
    return lsg.model.scan.PlainText.of(text);
  }
}
