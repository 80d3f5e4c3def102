package lsg.ingest.source;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.UnaryOperator;
import lsg.ingest.html.Document;
import lsg.ingest.html.DocumentTraits;
import lsg.model.page.Annotations;
import lsg.model.page.PageFacts;
import lsg.model.page.TypedLink;

/**
 * The form in which a {@link Spool} holds a document. A change here is a change of {@code
 * CaptureFile.FORMAT}.
 */
final class DocumentCodec {
  private DocumentCodec() {}

  /** {@code packing} may compress the outline and the facts. */
  static void write(Document document, UnaryOperator<byte[]> packing, Fields.Writer out)
      throws IOException {
    out.bytes(packing.apply(document.outline()));
    out.text(document.title()).text(document.base()).texts(document.hrefs());
    out.flag(document.annotations().dated()).number(document.annotations().links().size());
    for (TypedLink link : document.annotations().links()) {
      out.text(link.type()).text(link.target());
    }
    DocumentTraits traits = document.traits();
    out.text(document.redirect())
        .flag(traits.flattened())
        .flag(traits.shell())
        .flag(traits.asksForPassword())
        .flag(traits.asksForConsent())
        .number(traits.likeness())
        .number(traits.shown())
        .number(traits.digest())
        .number(traits.links())
        .bytes(traits.nofollow().toByteArray())
        .bytes(packing.apply(document.facts().encode()));
  }

  /** The outline comes first, so that it can be read alone. */
  static byte[] readOutline(Fields.Reader in) throws IOException {
    return in.bytes();
  }

  static Document read(Fields.Reader in) throws IOException {
    byte[] outline = readOutline(in);
    String title = in.text();
    String base = in.text();

    List<String> hrefs = in.texts();
    boolean dated = in.flag();
    List<TypedLink> typed = new ArrayList<>();
    for (long left = in.number(); left > 0; left--) {
      typed.add(new TypedLink(in.text(), in.text()));
    }
    return new Document(
        title,
        base,
        hrefs,
        outline,
        in.text(),
        new DocumentTraits(
            in.flag(),
            in.flag(),
            in.flag(),
            in.flag(),
            in.number(),
            in.number(),
            in.number(),
            (int) in.number(),
            BitSet.valueOf(in.bytes())),
        new Annotations(dated, typed),
        PageFacts.decode(in.bytes()));
  }
}
