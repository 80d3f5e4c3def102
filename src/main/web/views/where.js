// A page's place in the tree, and the clicks that lead to it.
import { h } from "lsg/dom.js";
import { aboutPage } from "lsg/page.js";
import { choice, field, form, later, note, pageLink, pageList, panel } from "lsg/parts.js";
import { count, number, path, words } from "lsg/text.js";
import { menuList } from "lsg/views/subsite.js";

/** @type {[string, string][]} */
const VIA = [
  ["any", "Any link"],
  ["blocks", "Menus and lists"],
  ["menus", "Menus only"],
];

/** @type {View} */
export const where = {
  id: "where",
  title: "Where am I",
  render: (context) =>
    aboutPage(context, async (page) => [
      h(
        "p",
        {},
        page.depth === null
          ? "No links lead here from the home page. "
          : `${count(page.depth, "click")} from home. `,
        h("a", { href: context.to("analyser", { page: page.url }) }, "See the page and its blocks"),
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
 * @param {Context} context
 * @param {Queries["context"]} page
 */
function pathFinder(context, page) {
  const from =
    context.route.from || path(context, page.path[0]?.url ?? page.parent?.url ?? page.url);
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
              h("small", {}, path(context, step.url)),
            ),
          ),
        ),
      );
    }),
  );
}
