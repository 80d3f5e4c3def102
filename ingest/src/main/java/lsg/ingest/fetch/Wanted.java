package lsg.ingest.fetch;

import lsg.ingest.capture.Answer;
import lsg.ingest.html.PageReader;
import lsg.ingest.source.Sitemap;

/** Which bodies are downloaded. One over its limit is cut off just past it, after decoding. */
public enum Wanted {
  NOTHING(0),
  /** Only what may be HTML. */
  PAGE(PageReader.MAX_BYTES),
  /** Twice what RFC 9309 asks a crawler to read. */
  ROBOTS(1 << 20),
  /** A file of any type, as large as a sitemap may be. */
  FILE(Sitemap.MAX_BYTES);

  final int maxBytes;

  Wanted(int maxBytes) {
    this.maxBytes = maxBytes;
  }

  boolean includes(int status, String type) {
    return this == PAGE ? Answer.mayBePage(status, type) : this != NOTHING && status / 100 == 2;
  }
}
