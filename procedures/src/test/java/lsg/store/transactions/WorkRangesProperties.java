package lsg.store.transactions;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class WorkRangesProperties {
  @Property(tries = 200)
  void everyItemIsDealtOnceWhicheverThreadAsks(@ForAll long seed) {
    var random = new Random(seed);
    int items = random.nextInt(60);
    int threads = 1 + random.nextInt(4);
    var ranges = new WorkRanges(items, threads);
    int[] dealt =
        IntStream.range(0, items)
            .map(turn -> ranges.next(random.nextInt(1 + random.nextInt(threads))))
            .sorted()
            .toArray();
    assertThat(dealt).isEqualTo(IntStream.range(0, items).toArray());
    assertThat(ranges.next(0)).isEqualTo(WorkRanges.NONE);
  }
}
