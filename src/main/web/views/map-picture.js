// One level of the site: a subsite, a ribbon to each child as wide as its share of the pages, and a
// glimpse of the level below.
import { h, svg } from "lsg/dom.js";
import { count, number, path, percent } from "lsg/text.js";

/** @typedef {import("lsg/tree.js").Branch} Branch */

const ROW = 54;
const ROWS = 12;
const MORE_ROWS = 100;
const GLIMPSE = 3;
const RIBBONS = 150;

/**
 * @param {Context} context
 * @param {Branch} branch
 * @param {Queries["search"][] | null} hits
 */
export function mapPicture(context, branch, hits) {
  const own = d3.rollup(
    hits ?? [],
    (found) => found.length,
    (hit) => hit.subsite,
  );
  branch.sum((subsite) => own.get(subsite.id) ?? 0);
  const children = childrenOf(branch);
  const limit = Number(context.route.rows) || ROWS;
  const shown = children.length <= limit + 1 ? children : children.slice(0, limit);
  const hidden = children.slice(shown.length);
  const loose = branch.data.size - pagesIn(children);
  const whole = branch.data.size;

  const rows = shown.map((child) => ({
    size: child.data.size,
    style: "",
    cells: [card(context, child, whole, hits !== null), glimpse(context, child)],
  }));
  if (hidden.length > 0) {
    const href = context.with({ rows: String(limit + MORE_ROWS) });
    const more = h(
      "a",
      { class: "card rest", id: "more-subsites", href },
      line(
        `${number(hidden.length)} more sections`,
        d3.sum(hidden, (child) => child.value),
        pagesIn(hidden),
        whole,
      ),
      h("small", {}, "Show them"),
    );
    rows.push({ size: pagesIn(hidden), style: "rest", cells: [more, h("div")] });
  }
  if (loose > 0) {
    const caption = children.length > 0 ? "In no smaller section" : "No smaller sections";
    const rest = h(
      "div",
      { class: "card rest" },
      line(caption, own.get(branch.data.id), loose, whole),
      h("small", {}, "Its pages are listed below"),
    );
    rows.push({ size: loose, style: "rest", cells: [rest, h("div")] });
  }
  const trunk = Math.min(Math.max(rows.length, 2) * ROW, 3 * ROW) - 6;
  return h(
    "div",
    { class: "map panel", style: `--row: ${ROW}px; --trunk: ${trunk}px` },
    h(
      "div",
      { class: "trunk" },
      h("strong", { title: branch.data.name }, branch.data.name),
      h("span", {}, count(whole, "page")),
      h("small", { title: branch.data.entry }, path(context, branch.data.entry)),
    ),
    ribbons(rows, whole, trunk),
    h(
      "ol",
      { "aria-label": "Sections" },
      rows.map(({ cells }) => h("li", {}, cells)),
    ),
  );
}

/**
 * Those with the most hits come first, and then the largest.
 * @param {Branch} branch
 */
function childrenOf(branch) {
  return d3.sort(branch.children ?? [], (child) => -(child.value ?? 0));
}

/** @param {Branch[]} branches */
function pagesIn(branches) {
  return d3.sum(branches, (branch) => branch.data.size);
}

/**
 * @param {string} name
 * @param {number | undefined} hits
 * @param {number} size
 * @param {number} [whole]
 */
function line(name, hits, size, whole) {
  return h(
    "span",
    { class: "line" },
    h("b", {}, name),
    !!hits && h("mark", {}, count(hits, "hit")),
    h(
      "span",
      { class: "size" },
      whole ? `${count(size, "page")} · ${percent(size / whole)}` : number(size),
    ),
  );
}

/**
 * @param {Context} context
 * @param {Branch} branch
 * @param {number} whole
 * @param {boolean} searching
 */
function card(context, { data, value }, whole, searching) {
  return h(
    "a",
    {
      id: `card-${data.id}`,
      class: searching && !value ? "card faint" : "card",
      href: context.with({ subsite: data.id, rows: "" }),
      title: `${data.name}\n${data.entry}`,
    },
    line(data.name, value, data.size, whole),
    h("small", {}, path(context, data.entry)),
  );
}

/**
 * @param {Context} context
 * @param {Branch} branch
 */
function glimpse(context, branch) {
  const children = childrenOf(branch);
  const shown = children.slice(0, GLIMPSE);
  return h(
    "div",
    { class: "glimpse" },
    shown.map(({ data, value }) =>
      h(
        "a",
        { href: context.with({ subsite: data.id, rows: "" }), title: data.name, tabindex: -1 },
        h("b", {}, data.name),
        h("small", {}, value ? h("mark", {}, count(value, "hit")) : count(data.size, "page")),
      ),
    ),
    children.length > shown.length &&
      h("small", {}, `+ ${number(children.length - shown.length)} more`),
  );
}

/**
 * @param {{size: number, style: string}[]} rows
 * @param {number} whole
 * @param {number} trunk its height
 */
function ribbons(rows, whole, trunk) {
  let top = 0;
  const paths = rows.map(({ size, style }, at) => {
    const [from, width] = [top, (trunk * size) / whole];
    top += width;
    const end = Math.min(ROW - 6, Math.max(width, 1.5));
    const to = at * ROW + (ROW - 6 - end) / 2;
    const bend = RIBBONS / 2;
    const d = `M0,${from} C${bend},${from} ${bend},${to} ${RIBBONS},${to} v${end} C${bend},${to + end} ${bend},${from + width} 0,${from + width} Z`;
    return svg("path", { class: style, d });
  });
  const height = Math.max(trunk, rows.length * ROW);
  return svg(
    "svg",
    {
      class: "ribbons",
      viewBox: `0 0 ${RIBBONS} ${height}`,
      height,
      preserveAspectRatio: "none",
      "aria-hidden": "true",
    },
    paths,
  );
}
