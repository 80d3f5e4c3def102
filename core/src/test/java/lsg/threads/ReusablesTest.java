package lsg.threads;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ReusablesTest {
  @Test
  void makesOnlyAsManyAsAreInUseAtOnce() {
    var made = new AtomicInteger();
    var spares = new Reusables<>(made::incrementAndGet);

    for (int round = 0; round < 3; round++) {
      List<Integer> lent = spares.lend(outer -> spares.lend(inner -> List.of(outer, inner)));
      assertThat(lent).containsExactlyInAnyOrder(1, 2);
    }
  }
}
