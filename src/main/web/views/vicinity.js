// The link that leads to a page, and its parent, children and siblings as thumbnails.
import { h } from "lsg/dom.js";
import { later, note, panel } from "lsg/parts.js";
import { preview } from "lsg/preview.js";
import { number, path } from "lsg/text.js";

const THUMBNAILS = 4;
const PAGE_WIDTH = 1000;

let width = 130;

/**
 * @param {Context} context
 * @param {Queries["context"]} page
 */
export function vicinity(context, page) {
  const resize = () => {
    width = slider.valueAsNumber;
    element.style.setProperty("--scale", String(width / PAGE_WIDTH));
  };
  const slider = h("input", {
    type: "range",
    min: 80,
    max: 280,
    step: 50,
    value: width,
    oninput: resize,
  });
  const element = h(
    "div",
    { style: `--page-width: ${PAGE_WIDTH}px` },
    panel(
      "The link that leads here",
      later(() => wayIn(context, page)),
    ),
    panel(
      "Pages nearby",
      h("label", { class: "fields" }, "Size", slider),
      family(context, "Parent", page.parent ? [page.parent] : [], page.parent ? 1 : 0),
      family(context, "Children", page.children, page.childCount),
      family(context, "Siblings", page.siblings, page.siblingCount),
    ),
  );
  resize();
  return element;
}

/**
 * The last click on the way from its parent, or else from home.
 * @param {Context} context
 * @param {Queries["context"]} page
 */
async function wayIn(context, page) {
  const fromParent = page.parent
    ? await context.ask("path", { from: page.parent.url, to: page.url, via: "any" })
    : [];
  const [from, to] = (fromParent.length > 0 ? fromParent : page.path).slice(-2);
  if (!to)
    return note(
      !context.site.home
        ? "The site has no home page to come from."
        : page.depth === 0
          ? "This is the home page."
          : "No links lead here from the home page.",
    );
  return [
    h(
      "p",
      {},
      to.text ? h("b", {}, `“${to.text}”`) : "A link without text",
      " on ",
      h("a", { href: context.with({ page: from.url }) }, from.title || from.url),
    ),
    note(`${path(context, from.url)} → ${path(context, to.url)}`),
  ];
}

/**
 * @param {Context} context
 * @param {string} title
 * @param {PageRef[]} pages
 * @param {number} total
 */
function family(context, title, pages, total) {
  /** @type {(page: PageRef, picture?: Child) => Child} */
  const link = ({ url, title }, picture) =>
    h(
      "li",
      {},
      h(
        "a",
        { href: context.with({ page: url }), title: url },
        picture,
        h("small", {}, title || path(context, url)),
      ),
    );
  return (
    total > 0 && [
      h("h3", {}, total > 1 ? `${title} (${number(total)})` : title),
      h(
        "ul",
        { class: "thumbnails" },
        pages.slice(0, THUMBNAILS).map((page) => link(page, thumbnail(context, page.url))),
      ),
      pages.length > THUMBNAILS &&
        h(
          "details",
          {},
          h("summary", {}, "More"),
          h(
            "ul",
            { class: "pages" },
            pages.slice(THUMBNAILS).map((page) => link(page)),
          ),
        ),
    ]
  );
}

/**
 * @param {Context} context
 * @param {string} url
 */
function thumbnail(context, url) {
  const box = h("span", { class: "thumbnail", inert: true });
  preview(context, url).then(
    ({ frame }) => box.append(frame),
    () => box.append("No preview"),
  );
  return box;
}
