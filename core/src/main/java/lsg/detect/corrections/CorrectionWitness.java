package lsg.detect.corrections;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.function.Function;
import lsg.Refusal;
import lsg.model.page.Texts;
import lsg.model.site.Site;

/**
 * Carries corrections out on a {@link Draft}, in order. It is heard after every other witness and
 * overrules them. As they have placed all pages by then, a new page follows its parent.
 */
final class CorrectionWitness {
  /** Bounds how deeply moves can nest sections, and so every walk up the tree. */
  private static final int MAX_DEPTH = 100;

  private final Draft draft;
  private final Mentions mentions;

  CorrectionWitness(Site site, Draft draft) {
    this.draft = draft;
    mentions = new Mentions(site, draft);
  }

  /** A correction from before. One that does not apply changes nothing. */
  Effect recall(Correction correction) {
    boolean section = correction.operation().isAboutSections();
    try {
      return apply(correction, mention -> mentions.recalled(mention, section));
    } catch (Refusal e) {
      return new Effect(correction, false, String.valueOf(e.getMessage()));
    }
  }

  /** A new correction, which is refused unless it fits the map as the user sees it. */
  Correction enter(Correction correction, Map<String, Integer> ids) {
    Operation operation = correction.operation();
    Function<Mention, Mentions.Found> find =
        mention -> mentions.entered(mention.text(), operation.isAboutSections(), ids);
    int subject = find.apply(correction.subject()).node();
    if (operation == Operation.SPLIT && draft.isSection(subject)) {
      throw new Refusal(quoted(subject) + " is a section already.");
    }
    return apply(correction, find).correction();
  }

  private Effect apply(Correction correction, Function<Mention, Mentions.Found> find) {
    Mentions.Found subject = find.apply(correction.subject());
    Mentions.Found target = correction.target() == null ? null : find.apply(correction.target());
    int node = subject.node();
    if (node == draft.root() && correction.operation() != Operation.RENAME) {
      throw new Refusal(quoted(node) + " is the whole site, which can only be renamed.");
    }
    String detail =
        switch (correction.operation()) {
          case RENAME -> rename(node, correction.name());
          case MOVE -> move(node, requireNonNull(target).node());
          case MERGE -> merge(node, requireNonNull(target).node());
          case SPLIT -> split(node, correction.name());
          case DISSOLVE -> dissolve(node);
        };
    return new Effect(
        new Correction(
            correction.operation(),
            subject.mention(),
            target == null ? null : target.mention(),
            correction.name()),
        true,
        detail);
  }

  /** What a user has named stays a section, even if the detector no longer takes it for one. */
  private String rename(int node, String name) {
    if (!draft.isSection(node) && !draft.hasPagesBelow(node)) {
      throw new Refusal(quoted(node) + " has no pages under it, and so heads no section.");
    }
    String before = quoted(node);
    draft.makeSection(node);
    draft.name(node, name);
    return "Renamed " + before + " to " + quoted(node) + ".";
  }

  private String move(int node, int parent) {
    place(node, parent);
    return "Moved " + withSize(node) + " under " + quoted(parent) + ".";
  }

  private String merge(int node, int into) {
    place(node, into);
    draft.dissolve(node);
    draft.makeSection(into);
    return "Merged " + withSize(node) + " into " + quoted(into) + ".";
  }

  private void place(int node, int parent) {
    if (draft.isWithin(parent, node)) {
      throw new Refusal(
          node == parent
              ? quoted(node) + " cannot go under itself: that would make a cycle."
              : "%s is under %s, so that would make a cycle."
                  .formatted(quoted(parent), quoted(node)));
    }
    if (draft.upFrom(parent).count() + draft.height(node) > MAX_DEPTH) {
      throw new Refusal("That would put a page more than " + MAX_DEPTH + " levels deep.");
    }
    draft.move(node, parent);
  }

  private String split(int node, String name) {
    String from = quoted(draft.sectionOf(draft.parent(node)));
    draft.makeSection(node);
    if (!name.isEmpty()) {
      draft.name(node, name);
    }
    return "Split " + withSize(node) + " off as a section within " + from + ".";
  }

  private String dissolve(int node) {
    draft.dissolve(node);
    return "Dissolved " + withSize(node) + " into " + quoted(draft.sectionOf(node)) + ".";
  }

  private String quoted(int node) {
    return "'" + draft.name(node) + "'";
  }

  private String withSize(int node) {
    return quoted(node)
        + (draft.size(node) > 1 ? " (" + Texts.count(draft.size(node), "page") + ")" : "");
  }
}
