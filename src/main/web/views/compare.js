// What changed from another stored site to this one, with both trees of sections side by side.
import { h } from "lsg/dom.js";
import { choice, form, later, note, panel, tabs, tiles } from "lsg/parts.js";
import { table } from "lsg/table.js";
import { number, readable, words } from "lsg/text.js";

/** @type {View} */
export const compare = {
  id: "compare",
  title: "Compare",
  async render(context) {
    const others = (await context.ask("sites"))
      .filter(({ name, state }) => state === "ready" && name !== context.site.name)
      .map(({ name }) => name);
    const old = context.route.old || (others.length === 1 ? others[0] : "");
    return [
      h("h1", {}, old ? `From ${old} to ${context.site.name}` : "Compare"),
      others.length === 0
        ? note(
            "To compare two versions of a site, import the other one with a --site name of its own.",
          )
        : form(
            context,
            "Compare",
            choice(
              "Old site",
              { name: "old" },
              others.map((name) => [name, name]),
              old,
            ),
            !!old &&
              h(
                "a",
                { href: context.to("compare", { site: old, old: context.site.name }) },
                "Swap old and new",
              ),
          ),
      !!old && later(() => comparison(context, old)),
    ];
  },
};

/**
 * @param {Context} context
 * @param {string} old
 */
async function comparison(context, old) {
  const [{ sections, changes, total, pages, lacking }] = await context.ask("compare", { old });
  return [
    lacking.map((text) => h("p", { class: "problem" }, text)),
    tiles(pages.map(([change, count]) => [`pages ${change}`, number(count)])),
    panel("Sections", trees(context, old, sections)),
    panel(
      "Changes",
      total > changes.length &&
        note(
          `These are the ${number(changes.length)} gravest of ${number(total)}. lsg diff lists them all.`,
        ),
      total === 0 ? note("The sites are alike.") : changeTable(context, changes),
    ),
  ];
}

/**
 * The lines that changed, with those above them in the tree.
 * @param {Queries["compare"]["sections"]} lines
 */
function changedLines(lines) {
  let needed = 1; // A line above the next one that is kept has a lower level than this.
  return lines
    .toReversed()
    .filter(({ change, before, after }) => {
      const level = (before ?? after)?.level ?? 0;
      const kept = change !== "same" || level < needed;
      if (kept) needed = Math.max(1, level);
      return kept;
    })
    .reverse();
}

/**
 * @param {Context} context
 * @param {string} old
 * @param {Queries["compare"]["sections"]} lines
 */
function trees(context, old, lines) {
  const changed = context.route.sections === "changed";
  /** @type {(site: string, section: ComparedSection | null) => Child} */
  const side = (site, section) => {
    const cell = h(
      "td",
      {},
      section && [
        h(
          "a",
          { href: context.to("where", { site, page: section.entry }), title: section.entry },
          section.name,
        ),
        h("span", { class: "size" }, number(section.size)),
      ],
    );
    cell.style.setProperty("--level", String(section?.level ?? 0));
    return cell;
  };
  return [
    tabs("Sections to show", [
      { text: "All", href: context.with({ sections: "" }), current: !changed },
      { text: "Changed", href: context.with({ sections: "changed" }), current: changed },
    ]),
    h(
      "table",
      { class: "trees", "aria-label": "Both trees of sections, with their numbers of pages" },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          [old, context.site.name, "Change"].map((title) => h("th", { scope: "col" }, title)),
        ),
      ),
      h(
        "tbody",
        {},
        (changed ? changedLines(lines) : lines).map(({ change, before, after }) =>
          h(
            "tr",
            { class: change },
            side(old, before),
            side(context.site.name, after),
            h("td", {}, change !== "same" && change),
          ),
        ),
      ),
    ),
  ];
}

/**
 * @param {Context} context
 * @param {Queries["compare"]["changes"]} changes
 */
function changeTable(context, changes) {
  /** @type {(title: string, key: "subject" | "before" | "after") => import("lsg/table.js").Column<(typeof changes)[0]>} */
  const column = (title, key) => ({
    title,
    value: (row) => row[key],
    cell: (row) => readable(row[key] ?? ""),
  });
  return table(
    "changes",
    [
      {
        title: "Severity",
        value: (row) => row.severity,
        cell: (row) => h("span", { class: `severity ${row.severity}` }, row.severity),
        rank: (row) => ["error", "warning", "notice"].indexOf(row.severity),
      },
      { title: "Kind", value: (row) => words(row.kind) },
      { title: "Change", value: (row) => row.change },
      column("Subject", "subject"),
      column("Before", "before"),
      column("After", "after"),
    ],
    changes,
    context,
  );
}
