// A subsite's entry, evidence, menus and pages.
import { h } from "lsg/dom.js";
import { note, pageLink, panel, urlLink } from "lsg/parts.js";
import { table } from "lsg/table.js";
import { count, depthName, number, path, percent, words } from "lsg/text.js";

/** @type {Record<string, string>} */
const EVIDENCE = {
  correction: "A correction put its pages together.",
  language: "It is the site in one language.",
  "main-menu": "The main menu shows its pages under its entry page.",
  "site-wide": "The whole site links to its pages.",
  breadcrumb: "The breadcrumbs of its pages lead through its entry page.",
  "up-link": "Its pages have a link up to its entry page.",
  "nested-list": "A menu or a table of contents shows its pages under its entry page.",
  "current-item": "On its pages, the main menu marks it as the current item.",
  "section-menu": "Its pages share a menu.",
  "menu-heading": "A menu shows its pages under one heading.",
  list: "Its entry page lists its pages.",
  "back-link": "Its pages link back to its entry page.",
  category: "Its entry page lists what its parts hold.",
  pager: "Its pages continue its entry page.",
  link: "Links lead to its pages mainly from within it.",
  folder: "Its pages are in the folder of its entry page.",
  "same-folder": "Its pages share their folders with pages that belong to it.",
  template: "Its pages share their template with pages that belong to it.",
};

/**
 * @param {Context} context
 * @param {import("lsg/tree.js").Branch} branch
 * @param {import("lsg/table.js").Column<PageRef>[]} commands further columns for its pages
 */
export async function subsiteDetails(context, { data, parent, children }, commands) {
  const given = { subsite: data.id };
  const [evidence, menus, pages] = await Promise.all([
    context.ask("subsite-evidence", given),
    context.ask("subsite-menus", given),
    context.ask("subsite-pages", given),
  ]);
  const own = data.size - d3.sum(children ?? [], (child) => child.data.size);
  return h(
    "div",
    { class: "columns narrow-first" },
    h(
      "div",
      {},
      panel(
        "Entry page and evidence",
        h("p", {}, pageLink(context, data.entry)),
        h(
          "p",
          {},
          parent ? (EVIDENCE[data.evidence] ?? words(data.evidence)) : "This is the whole site.",
          parent && data.confidence !== null && ` Confidence: ${percent(data.confidence)}.`,
        ),
        h(
          "ul",
          { class: "pages" },
          evidence.map((block) =>
            h(
              "li",
              {},
              block.name || "Links without text",
              h("small", {}, `${words(block.role)} · placed ${count(block.pages, "page")}`),
            ),
          ),
        ),
        h("p", {}, h("a", { href: context.to("graphs", given) }, "See its graphs")),
      ),
      panel("Menus on the entry page", menuList(context, data.entry, menus)),
    ),
    panel(
      children ? `${count(own, "page")} in no smaller section` : count(own, "page"),
      own > pages.length &&
        note(`These are the ${number(pages.length)} with the highest PageRank.`),
      table(
        "pages",
        [
          {
            title: "Page",
            value: (page) => page.title,
            cell: (page) => pageLink(context, page.url, page.title),
          },
          { title: "URL", value: (page) => page.url, cell: (page) => urlLink(context, page.url) },
          { title: depthName(context), value: (page) => page.depth },
          { title: "Kind", value: (page) => page.kind && words(page.kind) },
          ...commands,
        ],
        pages,
        context,
      ),
    ),
  );
}

/**
 * @param {Context} context
 * @param {string} page
 * @param {Menu[]} menus
 */
export function menuList(context, page, menus) {
  if (menus.length === 0) return note("It has none.");
  return menus.map(({ id, role, items }) => [
    h(
      "h3",
      {},
      context.live
        ? h("a", { href: context.to("analyser", { page, block: id }) }, words(role))
        : words(role),
    ),
    h(
      "ul",
      { class: "chips" },
      items.map(({ url, text }) => h("li", { title: url }, text || path(context, url))),
    ),
  ]);
}
