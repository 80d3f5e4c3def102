package lsg.model.scan;

import lsg.model.page.Sketch;

/** Counts the words of a text that comes in pieces, and sketches each three in a row. */
final class TextSketcher {
  private final Sketch.Builder sketch = new Sketch.Builder();
  private long previous;
  private long beforePrevious;
  private int words;

  /** No word spans two pieces. In a script without spaces, each character counts as a word. */
  void add(String piece) {
    long word = 0;
    for (int at = 0; at < piece.length(); at++) {
      char next = piece.charAt(at);
      if (PlainText.isLetterOrDigit(next)) {
        word = 31 * word + next;
        if (next < 0x3040 || next >= 0xa000) {
          continue;
        }
      }
      addWord(word);
      word = 0;
    }
    addWord(word);
  }

  private void addWord(long word) {
    if (word != 0) {
      words++;
      sketch.add(word + Long.rotateLeft(previous, 21) + Long.rotateLeft(beforePrevious, 42));
      beforePrevious = previous;
      previous = word;
    }
  }

  int words() {
    return words;
  }

  Sketch sketch() {
    return sketch.build();
  }
}
