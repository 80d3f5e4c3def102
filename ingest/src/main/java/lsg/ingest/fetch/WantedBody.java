package lsg.ingest.fetch;

import lsg.ingest.capture.Response;
import lsg.ingest.html.PageReader;
import lsg.ingest.source.Sitemap;

/** Which bodies are downloaded. One over its limit is cut off just past it, after decoding. */
public enum WantedBody {
  NOTHING(0),
  /** Only what may be HTML. */
  PAGE(PageReader.MAX_BYTES),
  /** Twice what RFC 9309 asks a crawler to read. */
  ROBOTS(1 << 20),
  /** A file of any type, as large as a sitemap may be. */
  FILE(Sitemap.MAX_BYTES);

  final int maxBytes;

  WantedBody(int maxBytes) {
    this.maxBytes = maxBytes;
  }

  boolean includes(Response head) {
    return this == PAGE ? head.mayBePage() : this != NOTHING && head.isSuccess();
  }
}
