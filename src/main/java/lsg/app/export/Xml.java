package lsg.app.export;

import java.io.IOException;
import java.io.Writer;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;

/**
 * Writes XML. Attributes are given as names and values in turn. Characters that XML cannot hold are
 * left out.
 */
final class Xml {
  private static final XMLOutputFactory FACTORY = XMLOutputFactory.newDefaultFactory();
  private static final Pattern FORBIDDEN =
      Pattern.compile("[^\\t\\n\\r\\x20-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

  interface Content {
    void writeTo(Xml xml) throws XMLStreamException;
  }

  private final XMLStreamWriter out;

  private Xml(XMLStreamWriter out) {
    this.out = out;
  }

  static void document(Writer out, Content content) throws IOException {
    fragment(
        out,
        xml -> {
          xml.out.writeStartDocument("UTF-8", "1.0");
          content.writeTo(xml.line());
          xml.line();
        });
  }

  static void fragment(Writer out, Content content) throws IOException {
    try {
      var xml = new Xml(FACTORY.createXMLStreamWriter(out));
      content.writeTo(xml);
      xml.out.flush();
    } catch (XMLStreamException e) {
      throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
    }
  }

  Xml start(String name, @Nullable Object... attributes) throws XMLStreamException {
    out.writeStartElement(name);
    return attributes(attributes);
  }

  Xml empty(String name, @Nullable Object... attributes) throws XMLStreamException {
    out.writeEmptyElement(name);
    return attributes(attributes);
  }

  Xml text(@Nullable Object value) throws XMLStreamException {
    out.writeCharacters(allowed(value));
    return this;
  }

  Xml end() throws XMLStreamException {
    out.writeEndElement();
    return this;
  }

  Xml line() throws XMLStreamException {
    out.writeCharacters("\n");
    return this;
  }

  private Xml attributes(@Nullable Object... attributes) throws XMLStreamException {
    for (int at = 0; at < attributes.length; at += 2) {
      out.writeAttribute(String.valueOf(attributes[at]), allowed(attributes[at + 1]));
    }
    return this;
  }

  private static String allowed(@Nullable Object value) {
    return FORBIDDEN.matcher(String.valueOf(value)).replaceAll("");
  }
}
