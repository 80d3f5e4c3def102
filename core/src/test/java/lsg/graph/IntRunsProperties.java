package lsg.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class IntRunsProperties {
  @Property(tries = 100, seed = "1")
  void givesWhatThePlainArrayHas(@ForAll long seed) {
    var random = new Random(seed);
    int[] all = new int[random.nextInt(400)];
    int length = 1 + random.nextInt(100);
    for (int at = 0; at < all.length; at++) {
      all[at] = at > 0 && random.nextInt(length) > 0 ? all[at - 1] : random.nextInt();
    }
    assertThat(IntStream.range(0, all.length).map(new IntRuns(all)::get).toArray()).isEqualTo(all);
  }
}
