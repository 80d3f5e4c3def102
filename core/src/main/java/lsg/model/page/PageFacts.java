package lsg.model.page;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is kept of a page besides its links. A page that was stored in format 1 has {@link #NONE}.
 *
 * @param assets once they are resolved, only those on the site's own host
 */
public record PageFacts(HeadFacts head, BodyFacts body, List<Asset> assets) {
  public static final PageFacts NONE = new PageFacts(HeadFacts.NONE, BodyFacts.NONE, List.of());

  /**
   * False for a page that was stored in format 1. One that merely states nothing is equal to that,
   * but known.
   */
  @SuppressWarnings("ReferenceEquality")
  public boolean isKnown() {
    return this != NONE;
  }

  /** The same without its lists of URLs and its template, to keep for every page of a site. */
  public PageFacts brief() {
    return !isKnown()
        ? NONE
        : new PageFacts(
            new HeadFacts(head.language(), head.robots(), head.canonical(), List.of()),
            new BodyFacts(
                body.heading(), List.of(), List.of(), body.words(), body.text(), Sketch.EMPTY),
            List.of());
  }

  /**
   * Its encoded form. A further fact goes at its end, where a reader can tell that it is absent.
   */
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
    out.list(
        assets,
        asset -> {
          out.string(asset.url());
          out.number(asset.status());
        });
    return out.plain();
  }

  public static PageFacts decode(byte @Nullable [] encoded) {
    if (encoded == null) {
      return NONE;
    }
    var in = new Unpacker(encoded);
    return new PageFacts(
        new HeadFacts(
            in.string().intern(),
            in.list(at -> in.string()),
            in.string(),
            in.list(at -> new HeadFacts.Translation(in.string(), in.string()))),
        new BodyFacts(
            in.string(),
            in.list(at -> in.string()),
            in.list(at -> in.string()),
            in.number(),
            new Sketch(in.string()),
            new Sketch(in.string().intern())), // Many pages have one template.
        in.list(at -> new Asset(in.string(), in.number())));
  }
}
