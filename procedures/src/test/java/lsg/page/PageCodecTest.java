package lsg.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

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
              texts.get(0),
              "de",
              random.nextBoolean(),
              new Gap(random.nextInt(300), random.nextBoolean(), text)));
      boxes.add(
          new Box(
              random.nextInt(boxes.size() + 1) - 1,
              new Markup("a", text, "id", "role", "label"),
              random.nextInt(70_000)));
    }
    var outline = new Outline(boxes, anchors);
    assertThat(PageCodec.decode(PageCodec.encode(outline))).isEqualTo(outline);
    assertThat(PageCodec.decodeTargets(PageCodec.encodeTargets(texts))).isEqualTo(texts);
  }
}
