// Asks for what a correction still needs: a name, or a place to go.
import { h, show } from "lsg/dom.js";
import { note, problem } from "lsg/parts.js";
import { count } from "lsg/text.js";

/** @typedef {import("lsg/tree.js").Branch} Branch */

const MAX_OPTIONS = 200;

/**
 * It stays open, and says why, if the correction is refused.
 * @param {string} title
 * @param {string} button
 * @param {() => Promise<() => unknown>} submit gives what is to follow once it has closed
 * @param {Child[]} fields
 */
function ask(title, button, submit, ...fields) {
  const trouble = h("div");
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (dialog.ariaBusy) return;
    dialog.ariaBusy = "true";
    try {
      const next = await submit();
      dialog.close();
      next();
    } catch (error) {
      show(trouble, problem(error));
    }
    dialog.ariaBusy = null;
  }
  const dialog = h(
    "dialog",
    { class: "correction", "aria-label": title, onclose: () => dialog.remove() },
    h(
      "form",
      { onsubmit },
      h("h2", {}, title),
      fields,
      trouble,
      h(
        "div",
        { class: "fields" },
        h("button", {}, button),
        h("button", { type: "button", onclick: () => dialog.close() }, "Cancel"),
      ),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * @param {string} title
 * @param {string} button
 * @param {string} value
 * @param {(name: string) => Promise<() => unknown>} submit
 */
export function askName(title, button, value, submit) {
  const name = h("input", { name: "name", value, autocomplete: "off" });
  ask(title, button, () => submit(name.value), h("label", {}, "Name", name));
  name.select();
}

/**
 * Offers some sections. What is typed filters them, and the arrow keys choose among the rest.
 * @param {string} title
 * @param {"Move" | "Merge"} button a move can also go under a page
 * @param {Branch[]} branches
 * @param {(target: string) => Promise<() => unknown>} submit
 */
export function askTarget(title, button, branches, submit) {
  const list = h("select", {
    size: 9,
    "aria-label": "Sections",
    ondblclick: () => list.form?.requestSubmit(),
  });
  const more = note();
  const options = branches.map((branch) => ({ branch, text: pathOf(branch) }));
  function filter() {
    const typed = sought.value.trim().toLowerCase();
    const found = d3.sort(
      options.filter(({ text }) => !/^\/./.test(typed) && text.toLowerCase().includes(typed)),
      ({ branch }) => !branch.data.name.toLowerCase().startsWith(typed),
    );
    show(
      list,
      found
        .slice(0, MAX_OPTIONS)
        .map(({ branch, text }) => h("option", { value: branch.data.id }, text)),
    ).selectedIndex = 0;
    show(
      more,
      found.length > MAX_OPTIONS &&
        `Type to find ${count(found.length - MAX_OPTIONS, "more section")}.`,
    );
  }
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    list.selectedIndex = Math.max(0, Math.min(list.length - 1, list.selectedIndex + step));
  }
  const sought = h("input", { name: "target", autocomplete: "off", oninput: filter, onkeydown });
  filter();
  const label =
    button === "Move" ? "A section's name, or a page's URL or path" : "A section's name";
  ask(
    title,
    button,
    () => submit(list.value || sought.value),
    h("label", {}, label, sought),
    list,
    more,
  );
}

/** @param {Branch} branch */
function pathOf(branch) {
  const names = branch
    .ancestors()
    .map(({ data }) => data.name)
    .reverse();
  return branch.parent ? names.slice(1).join(" › ") : `${names[0]} (the top)`;
}
