package lsg.insight.audit;

import lsg.Labelled;

/** How much a finding matters, the gravest first. */
public enum Severity implements Labelled {
  ERROR,
  WARNING,
  NOTICE
}
