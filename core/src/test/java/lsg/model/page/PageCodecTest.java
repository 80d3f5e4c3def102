package lsg.model.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class PageCodecTest {
  @Property(seed = "1", tries = 100)
  void whatIsEncodedIsDecoded(@ForAll List<String> texts, @ForAll long seed) {
    var random = new Random(seed);
    List<Box> boxes = new ArrayList<>();
    List<Anchor> anchors = new ArrayList<>();
    for (String text : texts) {
      anchors.add(
          new Anchor(
              boxes.size(),
              random.nextInt(Integer.MAX_VALUE),
              text,
              random.nextInt(3),
              texts.get(0),
              "de",
              random.nextBoolean(),
              new Gap(random.nextInt(300), random.nextBoolean(), text)));
      boxes.add(
          new Box(
              random.nextInt(boxes.size() + 1) - 1,
              new Markup("a", text, "id", "role", "label"),
              random.nextInt(70_000),
              text));
    }
    var fragments =
        new Fragments(
            IntArrayList.toList(texts.stream().mapToInt(Fragments::hash).sorted().distinct()),
            texts.stream().map(text -> new Fragments.Use(random.nextInt(500), text)).toList());
    var outline = new Outline(boxes, anchors, random.nextBoolean() ? fragments : null);
    byte[] plain = PageCodec.encode(outline);
    byte[] stored = PageCodec.compressed(plain);
    assertThat(PageCodec.decode(plain)).isEqualTo(outline);
    assertThat(PageCodec.decode(stored)).isEqualTo(outline);
    assertThat(PageCodec.compressed(stored)).isSameAs(stored);
    assertThat(PageCodec.decodeTargets(PageCodec.encodeTargets(texts))).isEqualTo(texts);
  }

  @Test
  @Timeout(60)
  void aValueThatIsCutShortIsNamedAsDamaged() {
    byte[] whole = PageCodec.encodeTargets(List.of("a".repeat(10_000), "b"));
    for (int length = 0; length < whole.length; length++) {
      byte[] part = Arrays.copyOf(whole, length);
      assertThatThrownBy(() -> PageCodec.decodeTargets(part)).hasMessageContaining("damaged");
    }
    assertThat(PageCodec.decodeTargets(whole)).containsExactly("a".repeat(10_000), "b");
  }
}
