package lsg.model.site;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.AbstractList;

/** A list that keeps only the numbers of its occurrences, which takes half the room. */
final class Occurrences extends AbstractList<Occurrence> {
  private static final int WIDTH = 4;

  private final IntArrayList numbers = new IntArrayList();

  @Override
  public boolean add(Occurrence occurrence) {
    numbers.add(occurrence.page());
    numbers.add(occurrence.path());
    numbers.add(occurrence.from());
    return numbers.add(occurrence.to());
  }

  @Override
  public Occurrence get(int index) {
    int at = WIDTH * index;
    return new Occurrence(
        numbers.getInt(at), numbers.getInt(at + 1), numbers.getInt(at + 2), numbers.getInt(at + 3));
  }

  @Override
  public int size() {
    return numbers.size() / WIDTH;
  }

  void trim() {
    numbers.trim();
  }
}
