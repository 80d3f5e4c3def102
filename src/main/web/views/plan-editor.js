// Where a plan is made: a menu's tree, a form for other changes, and suggestions.
import { h } from "lsg/dom.js";
import { choice, field, later, note, pageLink, panel } from "lsg/parts.js";
import { count, path, shorten, words } from "lsg/text.js";
import { isPlanned, planOf, toggle } from "lsg/views/plan-address.js";

/** @typedef {Queries["plan-menus"]} Item */

const MENU_NAME = 44;
const PAGE = "A URL or a path";

/**
 * @param {Context} context
 * @param {Item[]} items of all menus
 */
export function menuEditor(context, items) {
  const menus = d3.group(items, (item) => item.menu);
  const id = menus.has(context.route.menu) ? context.route.menu : items[0]?.menu;
  const shown = menus.get(id);
  if (!shown) return panel("Menu", note("No menu was found on this site."));
  const whole = { action: "remove-menu", target: id };
  const added = planOf(context).filter(
    (change) =>
      change.action === "add-menu-item" &&
      change.menu === id &&
      !shown.some(({ url }) => url === change.target),
  );
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = (event) => context.go(context.with({ menu: event.target.value }));
  return panel(
    "Menu",
    h(
      "div",
      { class: "fields" },
      choice(
        "Edit",
        { id: "menu", onchange },
        [...menus].map(([key, own]) => [key, menuName(own)]),
        id,
      ),
    ),
    h(
      "ul",
      { class: "plan-menu" },
      rows(context, shown, isPlanned(context, whole)),
      added.map((change, at) =>
        h(
          "li",
          {},
          h("ins", {}, path(context, change.target)),
          button(context, `added-${at}`, change, "Remove", change.target),
        ),
      ),
    ),
    changeForm(
      context,
      "Add",
      ({ item }) => ({ action: "add-menu-item", target: item, menu: id }),
      field("New item", "item", "", PAGE),
    ),
    h("div", { class: "fields" }, button(context, "whole-menu", whole, "Remove the whole menu")),
  );
}

/** @param {Item[]} items */
function menuName(items) {
  const texts = items.filter((item) => item.level === 0 && item.text).map((item) => item.text);
  return shorten(`${words(items[0].role)}: ${texts.join(", ")}`, MENU_NAME);
}

/**
 * An item that goes with the one above it, or with the whole menu, can be kept by adding it again.
 * @param {Context} context
 * @param {Item[]} items
 * @param {boolean} allGone
 */
function rows(context, items, allGone) {
  let goneBelow = allGone ? -1 : Infinity;
  return items.map(({ menu, level, position, text, url }) => {
    const removal = { action: "remove-menu-item", target: url ?? text, menu };
    const addition = { ...removal, action: "add-menu-item" };
    const inherited = level > goneBelow;
    if (!inherited) goneBelow = isPlanned(context, removal) ? level : Infinity;
    const gone = level >= goneBelow && !isPlanned(context, addition);
    const name = text || path(context, url ?? "");
    const id = `item-${position}`;
    return h(
      "li",
      { "data-reveal": document.activeElement?.id === id },
      h("span", { class: "indent", "aria-hidden": "true" }, "\u2003".repeat(level)),
      h(gone ? "del" : "span", { title: url }, name),
      inherited
        ? url !== null && button(context, id, addition, "Keep", name)
        : button(context, id, removal, "Remove", name),
    );
  });
}

/**
 * Puts a change into the plan, or undoes it.
 * @param {Context} context
 * @param {string} id
 * @param {PlanChange} change
 * @param {string} verb
 * @param {string} [subject] for those who do not see the row
 */
export function button(context, id, change, verb, subject) {
  const text = isPlanned(context, change) ? "Undo" : verb;
  return h(
    "button",
    {
      id,
      class: "link",
      "aria-label": subject && `${text}: ${subject}`,
      onclick: () => toggle(context, change),
    },
    text,
  );
}

/**
 * @param {Context} context
 * @param {string} verb
 * @param {(values: Record<string, string>) => PlanChange} changeOf
 * @param {Child[]} fields
 */
function changeForm(context, verb, changeOf, ...fields) {
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const values = [...new FormData(event.currentTarget)].map(([name, value]) => [
      name,
      String(value).trim(),
    ]);
    const change = changeOf(Object.fromEntries(values));
    if (!change.target || change.from === "") context.tell("Fill in each field first.");
    else if (isPlanned(context, change)) context.tell("The plan has that change already.");
    else toggle(context, change);
  };
  return h("form", { class: "fields", onsubmit }, fields, h("button", {}, verb));
}

/** @param {Context} context */
export function otherChanges(context) {
  const from = field("From", "from", "", PAGE);
  const target = field("To", "target", "", PAGE);
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target: { value } }) => {
    from.hidden = !value.endsWith("link");
    target.firstChild?.replaceWith(from.hidden ? "Which" : "To");
  };
  return panel(
    "Links, pages and sections",
    changeForm(
      context,
      "Add to the plan",
      (values) => ({
        action: values.action,
        target: values.target,
        from: from.hidden ? null : values.from,
      }),
      choice(
        "Change",
        { id: "action", name: "action", onchange },
        [
          ["add-link", "Add a link"],
          ["remove-link", "Remove a link"],
          ["remove-page", "Remove a page"],
          ["remove-section", "Remove a section"],
        ],
        undefined,
      ),
      from,
      target,
    ),
  );
}

/** @param {Context} context */
export function suggestions(context) {
  return panel(
    "Suggestions for deep pages",
    later(async () => {
      const changes = await context.ask("plan-suggestions");
      if (changes.length === 0)
        return note("None: the pages are near home already, or no related page is nearer.");
      return h(
        "ul",
        { class: "plan-suggestions" },
        changes.map((change, at) =>
          h(
            "li",
            {},
            h(
              "div",
              {},
              change.from
                ? [
                    "Link from ",
                    pageLink(context, change.from),
                    " to ",
                    pageLink(context, change.target),
                  ]
                : ["Add ", pageLink(context, change.target), " to the main menu"],
              h(
                "small",
                {},
                `Alone it saves ${count(change.gain, "click")} on the way to ${count(change.pages, "page")}.`,
              ),
            ),
            button(context, `suggestion-${at}`, change, "Try", path(context, change.target)),
          ),
        ),
      );
    }),
  );
}
