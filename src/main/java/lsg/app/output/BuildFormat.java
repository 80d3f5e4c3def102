package lsg.app.output;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import lsg.Labelled;
import org.jspecify.annotations.Nullable;

/** The forms in which builds read an audit's findings. */
public enum BuildFormat implements Labelled {
  /**
   * JUnit's XML, with a failed test for each error and warning and a skipped one for each notice.
   */
  JUNIT,
  /** The workflow commands that GitHub Actions shows as annotations. */
  GITHUB;

  private static final int MAX_LISTED = 100;

  public void write(List<Row> findings, SourceFiles files, Writer out) throws IOException {
    if (this == GITHUB) {
      for (Row finding : findings) {
        out.write(annotation(finding, files));
      }
    } else {
      try {
        suite(findings, files, XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out));
      } catch (XMLStreamException e) {
        throw new IOException(e);
      }
      out.write("\n");
    }
    out.flush();
  }

  private static String annotation(Row finding, SourceFiles files) {
    String file =
        files
            .of(finding)
            .map(
                name ->
                    "file="
                        + escaped(TerminalText.escape(name)).replace(":", "%3A").replace(",", "%2C")
                        + ",")
            .orElse("");
    return "::"
        + finding.text("severity")
        + " "
        + file
        + "title="
        + finding.text("check")
        + "::"
        + escaped(description(finding))
        + "\n";
  }

  private static String escaped(String text) {
    return text.replace("%", "%25").replace("\n", "%0A");
  }

  private static void suite(List<Row> findings, SourceFiles files, XMLStreamWriter xml)
      throws XMLStreamException {
    long notices = findings.stream().filter(BuildFormat::isNotice).count();
    xml.writeStartDocument("UTF-8", "1.0");
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", "lsg audit");
    xml.writeAttribute("tests", String.valueOf(Math.max(1, findings.size())));
    xml.writeAttribute("failures", String.valueOf(findings.size() - notices));
    xml.writeAttribute("skipped", String.valueOf(notices));
    if (findings.isEmpty()) { // Builds take a report without tests for a mistake.
      xml.writeEmptyElement("testcase");
      xml.writeAttribute("classname", "audit");
      xml.writeAttribute("name", "nothing to fix");
    }
    for (Row finding : findings) {
      xml.writeCharacters("\n");
      xml.writeStartElement("testcase");
      xml.writeAttribute("classname", finding.text("check"));
      xml.writeAttribute(
          "name", (plain(finding.get("url")) + " " + plain(finding.get("id"))).strip());
      Optional<String> file = files.of(finding);
      if (file.isPresent()) {
        xml.writeAttribute("file", plain(file.get()));
      }
      xml.writeStartElement(isNotice(finding) ? "skipped" : "failure");
      if (!isNotice(finding)) {
        xml.writeAttribute("type", finding.text("severity"));
      }
      xml.writeAttribute("message", plain(finding.get("detail")));
      xml.writeCharacters(description(finding));
      xml.writeEndElement();
      xml.writeEndElement();
    }
    xml.writeEndDocument();
    xml.flush();
  }

  private static boolean isNotice(Row finding) {
    return finding.text("severity").equals("notice");
  }

  private static String description(Row finding) {
    List<String> urls = finding.texts("urls");
    return Stream.of(
            Stream.of(finding.get("url"), finding.get("detail"), finding.get("fix")),
            listed("About", urls.size() > 1 ? urls : List.of()),
            listed("On", finding.texts("affected")))
        .flatMap(lines -> lines)
        .map(BuildFormat::plain)
        .filter(line -> !line.isEmpty())
        .collect(Collectors.joining("\n"));
  }

  private static Stream<String> listed(String word, List<String> urls) {
    return Stream.concat(
        urls.stream().limit(MAX_LISTED).map(url -> word + " " + url),
        urls.size() > MAX_LISTED
            ? Stream.of("and " + (urls.size() - MAX_LISTED) + " more")
            : Stream.empty());
  }

  /** One line, without the characters that XML cannot hold. */
  private static String plain(@Nullable Object value) {
    return TerminalText.escape(Objects.toString(value, ""))
        .replaceAll("[\\p{Cs}\\ufffe\\uffff]", "?");
  }
}
