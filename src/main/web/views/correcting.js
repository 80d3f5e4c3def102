// Carries corrections out, and says what they did.
import { h } from "lsg/dom.js";
import { askName, askTarget } from "lsg/views/correction-dialog.js";

/** @typedef {"rename" | "move" | "merge" | "split" | "dissolve" | "undo" | "redo"} Operation */

/** What the last change did. The next drawing of the map says it, once. */
let news = "";

/** @type {Map<string, Queries["correct-undo"][]>} what has been undone on each site, and can be redone */
const histories = new Map();

/**
 * @param {Context} context
 * @param {import("lsg/tree.js").Branch} shown
 */
export function correcting(context, shown) {
  const root = shown.ancestors().at(-1) ?? shown;
  const said = news;
  news = "";
  let busy = false;
  const undone = histories.get(context.site.name) ?? [];
  histories.set(context.site.name, undone);

  /**
   * @param {Operation} operation
   * @param {Arguments} given
   * @param {string} [subsite] the section to show afterwards, if not this one
   * @returns {Promise<() => unknown>} what draws the result
   */
  async function send(operation, given, subsite) {
    const [done] = await context.change(`correct-${operation}`, given);
    if (done && "before" in done) undone.push(done);
    else undone.length = done && operation === "redo" ? undone.length - 1 : 0;
    news = done
      ? `${operation === "undo" ? "Undone: " : ""}${done.detail}`
      : "The corrections have changed elsewhere, so there is nothing to redo.";
    return () => context.go(subsite && context.with({ subsite, rows: "" }));
  }

  /** @type {(...change: Parameters<typeof send>) => Promise<void>} */
  async function atOnce(...change) {
    if (busy) return;
    busy = true;
    const main = document.querySelector("main");
    main?.setAttribute("aria-busy", "true");
    try {
      (await send(...change))();
    } catch (error) {
      busy = false;
      main?.removeAttribute("aria-busy");
      context.tell(error);
      scrollTo(0, 0);
    }
  }

  /** @param {Place} place the sections that it can go to without making a cycle */
  function targets({ branch }) {
    /** @type {import("lsg/tree.js").Branch[]} */
    const all = [];
    root.eachBefore((each) => {
      if (!branch || !each.ancestors().includes(branch)) all.push(each);
    });
    return all;
  }

  return {
    /** A live region that is filled after it is in the document, as only that is read aloud. */
    status() {
      const text = h("span", { role: "status" });
      setTimeout(() => text.append(said));
      return said && text;
    },
    /** @param {Place} place */
    rename: ({ id, name }) =>
      askName(`Rename “${name}”`, "Rename", name, (name) => send("rename", { subject: id, name })),
    /** @param {Place} place */
    split: ({ id, name }) =>
      askName(`Make a section of “${name}” and what is under it`, "Split off", name, (name) =>
        send("split", { subject: id, name }),
      ),
    /** @param {Place} place */
    move: (place) =>
      askTarget(`Move “${place.name}” under…`, "Move", targets(place), (target) =>
        send("move", { subject: place.id, target }),
      ),
    /** @param {Place} place */
    merge: (place) =>
      askTarget(`Merge “${place.name}” into…`, "Merge", targets(place), (target) =>
        send(
          "merge",
          { subject: place.id, target },
          place.branch === shown ? (root.find(({ id }) => id === target) ?? root).id : undefined,
        ),
      ),
    /** @param {Place} place */
    dissolve: ({ id, branch }) =>
      atOnce("dissolve", { subject: id }, branch === shown ? shown.parent?.id : undefined),
    /** @type {(place: Place, target: Place) => Promise<void>} */
    drop: (place, target) => atOnce("move", { subject: place.id, target: target.id }),
    /** @param {number} number */
    undo: (number) => atOnce("undo", { number }),
    canRedo: undone.length > 0,
    redo: () => undone.length > 0 && atOnce("redo", { ...undone.at(-1) }),
  };
}
