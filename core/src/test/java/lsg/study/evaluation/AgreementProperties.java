package lsg.study.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class AgreementProperties {
  @Property(tries = 200)
  void kappaIsAgreementBeyondThatOfEveryPairingOfAnswers(@ForAll long seed) {
    var random = new Random(seed);
    int pages = 1 + random.nextInt(20);
    List<Judgment> first = new ArrayList<>();
    List<Judgment> second = new ArrayList<>();
    for (int page = 0; page < pages; page++) {
      first.add(new Judgment("a", "p" + page, random.nextInt(3) == 0, 4, false, ""));
      second.add(new Judgment("b", "p" + page, random.nextBoolean(), 4, false, ""));
    }
    int same = 0;
    int byChance = 0;
    for (int one = 0; one < pages; one++) {
      for (int other = 0; other < pages; other++) {
        boolean equal = first.get(one).answer() == second.get(other).answer();
        byChance += equal ? 1 : 0;
        same += equal && one == other ? 1 : 0;
      }
    }
    first.addAll(second);
    first.add(new Judgment("a", "judged by one", true, 7, false, ""));

    Double kappa = Agreement.among(first).get(0).kappa();

    double chance = (double) byChance / pages / pages;
    if (byChance == pages * pages) {
      assertThat(kappa).isNull();
    } else {
      assertThat(kappa).isCloseTo(((double) same / pages - chance) / (1 - chance), within(1e-9));
    }
  }
}
