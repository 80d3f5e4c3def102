package lsg.insight.diff;

/** Something that an old and a new page can have in common. */
enum Clue {
  TEXT("text", 2.0),
  TITLE("title", 1.0),
  HEADING("heading", 0.6),
  URL_WORDS("words in the URL", 0.8),
  MENU_TEXT("menu text", 0.5),
  PARENT("parent", 0.3),
  LINKS("links", 0.7),
  IN_LINKS("in-links", 0.7);

  /** What a reason calls it. */
  final String words;

  /** What it adds to the score of two pages that have all of it in common, and no other does. */
  final double weight;

  Clue(String words, double weight) {
    this.words = words;
    this.weight = weight;
  }
}
