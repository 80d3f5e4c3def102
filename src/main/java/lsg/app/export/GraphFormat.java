package lsg.app.export;

import lsg.Labelled;

/** The file formats of a graph. */
public enum GraphFormat implements Labelled {
  GRAPHML,
  GEXF,
  JSON,
  /** The edges, and the nodes in a second file. */
  CSV
}
