// Makes the map editable. Each link to a section or a page on it can be dragged onto another, and
// takes the keys of the buttons while it has the focus.
import { h } from "lsg/dom.js";
import { call } from "lsg/server.js";
import { correcting } from "lsg/views/correcting.js";
import { dragging } from "lsg/views/dragging.js";
import { correctionList, leastSure } from "lsg/views/map-review.js";

/** @typedef {import("lsg/tree.js").Branch} Branch */

/** @type {{operation: "rename" | "move" | "merge" | "split" | "dissolve", text: string, key: string, fits: (place: Place) => boolean}[]} */
const COMMANDS = [
  { operation: "rename", text: "Rename…", key: "F2", fits: ({ branch }) => !!branch },
  { operation: "move", text: "Move…", key: "M", fits: ({ branch }) => !branch || !!branch.parent },
  { operation: "merge", text: "Merge…", key: "G", fits: ({ branch }) => !!branch?.parent },
  { operation: "split", text: "Split off…", key: "S", fits: ({ branch }) => !branch },
  {
    operation: "dissolve",
    text: "Dissolve",
    key: "Delete",
    fits: ({ branch }) => !!branch?.parent,
  },
];

/** @type {(event: KeyboardEvent) => void} */
let onKey = () => {};
addEventListener("keydown", (event) => onKey(event));

/** @type {Set<string>} the sites that the server has been asked to have ready */
const prepared = new Set();

/**
 * @param {Context} context
 * @param {Branch} shown
 */
export async function mapEditor(context, shown) {
  const corrections = await context.ask("corrections");
  const act = correcting(context, shown);
  const root = shown.ancestors().at(-1) ?? shown;
  const undo = () => corrections.length > 0 && act.undo(corrections.length);
  const here = { id: shown.data.id, name: shown.data.name, branch: shown };

  /**
   * @param {EventTarget | null} element
   * @returns {Place | undefined}
   */
  function placeAt(element) {
    const link = element instanceof Element ? element.closest("a[href^='#']") : null;
    const route = new URLSearchParams(link?.getAttribute("href")?.slice(1));
    const page = route.get("view") === "where" && route.get("page");
    if (page) return { id: page, name: link?.textContent ?? page };
    const branch =
      route.get("view") === "map" && root.find(({ id }) => id === route.get("subsite"));
    return branch ? { id: branch.data.id, name: branch.data.name, branch } : undefined;
  }

  /** @param {Place} place */
  const buttons = (place) =>
    COMMANDS.filter(({ fits }) => fits(place)).map(({ operation, text, key }) =>
      h(
        "button",
        {
          id: place.branch && operation,
          class: !place.branch && "link",
          title: `Key: ${key}`,
          "aria-keyshortcuts": key,
          "aria-label": !place.branch && `${text} ${place.name}`,
          onclick: () => act[operation](place),
        },
        text,
      ),
    );

  const status = act.status();
  const toolbar = h(
    "div",
    { class: "fields corrector" },
    buttons(here),
    stepButton("Undo", "Ctrl+Z", corrections.length > 0, undo),
    stepButton("Redo", "Ctrl+Shift+Z", act.canRedo, act.redo),
    h(
      "small",
      {},
      "Drag a section or a page onto its new parent. Keys, on the link that has the focus: F2 renames, M moves, G merges, S splits off, Delete dissolves.",
    ),
    !!status && h("p", { class: "done" }, status),
  );

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const { target, key, ctrlKey, metaKey, altKey, shiftKey, repeat } = event;
    const typing = target instanceof Element && target.closest("input, select, textarea, dialog");
    if (!toolbar.isConnected || typing || altKey || repeat) return;
    const place = placeAt(target) ?? here;
    const command = COMMANDS.find((each) => each.key.toLowerCase() === key.toLowerCase());
    if (ctrlKey || metaKey) {
      if (key.toLowerCase() !== "z") return;
      (shiftKey ? act.redo : undo)();
    } else if (command?.fits(place)) {
      act[command.operation](place);
    } else return;
    event.preventDefault();
  }

  if (!prepared.has(context.site.name)) {
    prepared.add(context.site.name);
    // A user who may not write, or a site that has changed, is told by the correction itself.
    call("change/correct-prepare", { site: context.site.name }).catch(() => {});
  }
  return {
    toolbar,
    review: h(
      "div",
      { class: "columns review" },
      leastSure(context, shown),
      correctionList(context, corrections, act.undo),
    ),
    /** @type {import("lsg/table.js").Column<PageRef>} */
    column: {
      title: "Correct",
      value: () => null,
      unsaved: true,
      cell: ({ url, title }) =>
        h("span", { class: "row-commands" }, buttons({ id: url, name: title || url })),
    },
    /** @param {Child[]} content */
    around(...content) {
      onKey = onkeydown;
      return h("div", dragging(placeAt, act.drop), content);
    },
  };
}

/**
 * @param {string} text
 * @param {string} key
 * @param {boolean} possible
 * @param {() => unknown} onclick
 */
function stepButton(text, key, possible, onclick) {
  return h(
    "button",
    { id: text.toLowerCase(), title: `Key: ${key}`, "aria-disabled": String(!possible), onclick },
    text,
  );
}
