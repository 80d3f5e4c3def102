// Changes to the navigation that are only tried out, and what they would do.
import { h } from "lsg/dom.js";
import { note, panel, problem } from "lsg/parts.js";
import { table } from "lsg/table.js";
import { path, words } from "lsg/text.js";
import { planOf } from "lsg/views/plan-address.js";
import { button, menuEditor, otherChanges, suggestions } from "lsg/views/plan-editor.js";
import { effects } from "lsg/views/plan-effects.js";

/** @type {View} */
export const plan = {
  id: "plan",
  title: "Plan",
  async render(context) {
    const changes = planOf(context);
    const [items, done] = await Promise.all([
      context.ask("plan-menus"),
      // A plan from before the last import may name a page that is gone, and must stay editable.
      context.ask("plan-changes", { changes }).catch(problem),
    ]);
    const valid = Array.isArray(done);
    return [
      h("h1", {}, "Plan a change"),
      h(
        "div",
        { class: "columns narrow-first plan" },
        h(
          "div",
          { class: "plan-editor" },
          menuEditor(context, items),
          otherChanges(context),
          context.site.home !== null && suggestions(context),
        ),
        h(
          "div",
          {},
          panel(
            "The plan",
            !valid && done,
            changes.length === 0
              ? note(
                  "Remove or add a menu item to see which sections win and lose. The stored site stays as it is, and the plan is kept in the address of this page.",
                )
              : changeTable(context, changes, valid ? done : [], items),
          ),
          valid && changes.length > 0 && effects(context, changes),
        ),
      ),
    ];
  },
};

/**
 * Its CSV file is a plan that `lsg simulate` reads.
 * @param {Context} context
 * @param {PlanChange[]} changes
 * @param {Queries["plan-changes"][]} done
 * @param {Queries["plan-menus"][]} items
 */
function changeTable(context, changes, done, items) {
  const roles = new Map(items.map(({ menu, role }) => [menu, words(role)]));
  /** @param {string | null | undefined} name */
  const shown = (name) => name && (roles.get(name) ?? path(context, name));
  return table(
    "plan",
    [
      {
        title: "Action",
        value: (at) => changes[at].action,
        cell: (at) =>
          h(
            "span",
            { class: "unbroken" },
            words(changes[at].action),
            " ",
            button(context, `change-${at}`, changes[at], "Undo", changes[at].target),
          ),
      },
      {
        title: "Target",
        value: (at) => changes[at].target,
        cell: (at) => shown(done[at]?.target ?? changes[at].target),
      },
      { title: "From", value: (at) => changes[at].from, cell: (at) => shown(changes[at].from) },
      { title: "Menu", value: (at) => changes[at].menu, cell: (at) => shown(changes[at].menu) },
      { title: "Pages", value: (at) => done[at]?.pages },
      { title: "Links", value: (at) => done[at]?.links },
    ],
    [...changes.keys()],
    context,
  );
}
