// A page's place in the tree, and the clicks that lead to it.
import { h } from "lsg/dom.js";
import { aboutPage } from "lsg/page.js";
import { choice, field, form, later, note, pageLink, pageList, panel, urlLink } from "lsg/parts.js";
import { count, number, path, percent, words } from "lsg/text.js";
import { menuList } from "lsg/views/subsite.js";

/** @type {[string, string][]} */
const VIA = [
  ["any", "Any link"],
  ["blocks", "Menus and lists"],
  ["menus", "Menus only"],
];

/** @type {Record<string, string>} */
const KINDS = {
  home: "This is a home page.",
  hub: "This is a hub: it leads to the pages of a part of the site.",
  item: "This is an item: a page of content, such as a post or a product.",
  "later-page": "This is a later page of a list, or the list in another order.",
  archive: "This is an archive: it lists pages across the sections.",
  utility: "This is a utility, such as a login form or a search.",
};

/** @type {View} */
export const where = {
  id: "where",
  title: "Where am I",
  render: (context) =>
    aboutPage(context, async (page) => [
      h(
        "p",
        {},
        page.kind !== null && `${KINDS[page.kind] ?? words(page.kind)} `,
        context.site.home &&
          page.depth !== 0 &&
          (page.depth === null
            ? "No links lead here from the home page. "
            : `It is ${count(page.depth, "click")} from home. `),
        h("a", { href: context.to("analyser", { page: page.url }) }, "See the page and its blocks"),
        " · ",
        urlLink(context, page.url),
      ),
      pathFinder(context, page),
      h(
        "div",
        { class: "columns three" },
        h(
          "div",
          {},
          panel(
            "Parent",
            page.parent
              ? pageList(context, [page.parent], 1)
              : note("None: it is at the top of the tree."),
            page.reason !== null && h("p", {}, page.reason),
          ),
          later(() => section(context, page)),
          panel("Menus on this page", menuList(context, page.url, page.menus)),
        ),
        panel(
          `Siblings (${number(page.siblingCount)})`,
          pageList(context, page.siblings, page.siblingCount),
        ),
        panel(
          `Children (${number(page.childCount)})`,
          pageList(context, page.children, page.childCount),
        ),
      ),
    ]),
};

/**
 * The smallest section that holds the page, and how sure the detector is of it.
 * @param {Context} context
 * @param {Queries["context"]} page
 */
async function section(context, page) {
  const id = page.subsites.at(-1)?.id;
  const found = (await context.ask("subsites")).find((each) => each.id === id);
  if (!found?.parent) return null;
  return panel(
    "Section",
    h(
      "p",
      {},
      h("a", { href: context.to("map", { subsite: id }) }, found.name),
      ` has ${count(found.size, "page")}.`,
      found.entry === page.url && " This page is its entry.",
      found.confidence !== null && ` Confidence: ${percent(found.confidence)}.`,
    ),
  );
}

/**
 * @param {Context} context
 * @param {Queries["context"]} page
 */
function pathFinder(context, page) {
  const from =
    context.route.from || path(context, context.site.home ?? page.parent?.url ?? page.url);
  const to = context.route.to || path(context, page.url);
  const via = context.route.via || "any";
  return panel(
    "Fewest clicks",
    form(
      context,
      "Find the way",
      field("From", "from", from, "A URL or a path"),
      field("To", "to", to, "A URL or a path"),
      choice("By", { id: "via", name: "via" }, VIA, via),
    ),
    later(async () => {
      const steps = await context.ask("path", { from, to, via });
      if (steps.length === 0) return note("No such links lead there.");
      return h(
        "ol",
        { class: "steps" },
        steps.map((step, at) =>
          h(
            "li",
            {},
            step.block !== null &&
              h(
                "a",
                {
                  class: "click",
                  href: context.to("analyser", { page: steps[at - 1].url, block: step.block }),
                },
                step.text ? `click “${step.text}”` : "click a link without text",
                h("small", {}, words(step.role ?? "")),
              ),
            h(
              "span",
              { class: "stop" },
              pageLink(context, step.url, step.title),
              h("small", {}, urlLink(context, step.url)),
            ),
          ),
        ),
      );
    }),
  );
}
