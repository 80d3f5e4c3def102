package lsg.model.page;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What is kept of a page besides its links. A page that was stored in format 1 has {@link #NONE}.
 */
public record PageFacts(HeadFacts head, BodyFacts body) {
  public static final PageFacts NONE = new PageFacts(HeadFacts.NONE, BodyFacts.NONE);

  /** The same with each reference replaced. One for which there is no URL is dropped. */
  public PageFacts resolved(Function<String, Optional<String>> resolver) {
    return new PageFacts(head.resolved(resolver), body.resolved(resolver));
  }

  /** The stored form. A further fact goes at its end, where a reader can tell that it is absent. */
  public byte[] encode() {
    var out = new Packer();
    out.string(head.language());
    out.list(head.robots(), out::string);
    out.string(head.canonical());
    out.list(
        head.translations(),
        translation -> {
          out.string(translation.language());
          out.string(translation.target());
        });
    out.string(body.heading());
    out.list(body.types(), out::string);
    out.list(body.trail(), out::string);
    out.number(body.words());
    out.string(body.text().bins());
    out.string(body.template().bins());
    return out.finish();
  }

  public static PageFacts decode(byte @Nullable [] encoded) {
    if (encoded == null) {
      return NONE;
    }
    var in = new Unpacker(encoded);
    return new PageFacts(
        new HeadFacts(
            in.string(),
            in.list(at -> in.string()),
            in.string(),
            in.list(at -> new HeadFacts.Translation(in.string(), in.string()))),
        new BodyFacts(
            in.string(),
            in.list(at -> in.string()),
            in.list(at -> in.string()),
            in.number(),
            new Sketch(in.string()),
            new Sketch(in.string())));
  }
}
