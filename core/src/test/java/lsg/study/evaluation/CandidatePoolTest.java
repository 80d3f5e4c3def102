package lsg.study.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import lsg.detect.subsites.Method;
import org.junit.jupiter.api.Test;

class CandidatePoolTest {
  @Test
  void eachMethodProposesItsOwnPagesAndAJudgedPageStaysIn() {
    var pool = new CandidatePool();
    Stream.of("//s/a/index.html", "//s/b/Default.aspx", "//s/c?index.html", "//s/reindex.html")
        .forEach(pool::addPage);
    pool.addMenu(Stream.of("//s/a/index.html", "//s/second"));
    pool.addMenu(Stream.empty());
    pool.addSubsite(Method.SCC, "//s/e");
    pool.addSubsite(Method.NESTED, "//s/f");
    pool.addListed(Nominator.A, "//s/f");

    assertThat(
            pool.candidates(List.of(new Judgment("one", "//s/old", true, 1, false, ""))).stream()
                .map(each -> each.url() + each.methods()))
        .containsExactly(
            "//s/a/index.html[C, D]",
            "//s/b/Default.aspx[C]",
            "//s/e[E]",
            "//s/f[A, F]",
            "//s/old[]");
    assertThat(pool.overlap().get(2))
        .isEqualTo(new CandidatePool.Overlap("C", "index pages", 0, 0, 2, 1, 0, 0));
  }
}
