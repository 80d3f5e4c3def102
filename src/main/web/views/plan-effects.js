// What a plan does: its winners and losers, and each section and page before and after.
import { h } from "lsg/dom.js";
import { later, note, pageLink, panel, tiles } from "lsg/parts.js";
import { table } from "lsg/table.js";
import { count, depthName, number } from "lsg/text.js";

/** @typedef {Queries["plan-sections"]} Section */

const RANKED = 8;
const MAX_PAGES = 2000;

/**
 * @param {Context} context
 * @param {PlanChange[]} changes
 */
export function effects(context, changes) {
  return [
    later(async () => {
      const [site, ...sections] = await context.ask("plan-sections", { changes });
      return [
        tiles([
          [`Mean ${depthName(context).toLowerCase()}`, pair(site.depthBefore, site.depthAfter, 2)],
          ["Pages closer", number(site.closer)],
          ["Pages deeper", number(site.deeper)],
          ["Become unreachable", number(site.unreachable)],
        ]),
        sections.length > 0 && [
          winnersAndLosers(context, sections),
          panel("Sections", sectionTable(context, [site, ...sections])),
        ],
      ];
    }),
    panel(
      "Pages whose depth or in-links change",
      later(() => pageTable(context, changes)),
    ),
  ];
}

/**
 * By how many percent the PageRank changes.
 * @param {Effect} row
 */
function rankChange({ pageRankBefore, pageRankAfter }) {
  return Math.round(1000 * ((pageRankAfter ?? 0) / pageRankBefore - 1)) / 10 || 0;
}

/** @param {Effect} row */
function signed(row) {
  const change = rankChange(row);
  return change === 0 ? "0%" : `${change > 0 ? "+" : "−"}${number(Math.abs(change))}%`;
}

/**
 * @param {number | null} before
 * @param {number | null} after
 * @param {number} digits
 */
function pair(before, after, digits) {
  const texts = [before, after].map((value) =>
    value === null ? "none" : number(Number(value.toFixed(digits))),
  );
  return [...new Set(texts)].join(" → ");
}

/**
 * @param {Context} context
 * @param {Section[]} sections
 */
function winnersAndLosers(context, sections) {
  /**
   * @param {string} title
   * @param {number} sign
   */
  const side = (title, sign) => {
    const ranked = d3.sort(
      sections.filter((section) => sign * rankChange(section) > 0),
      (section) => -sign * rankChange(section),
      (section) => -section.pages,
    );
    return panel(
      `${title} of PageRank`,
      h(
        "ol",
        { class: `plan-${title.toLowerCase()}` },
        ranked.slice(0, RANKED).map((section) => {
          const bar = h("div", { class: "plan-bar" });
          bar.style.width = `${(100 * rankChange(section)) / rankChange(ranked[0])}%`;
          return h(
            "li",
            {},
            h(
              "div",
              { class: "line" },
              sectionLink(context, section),
              h("span", { class: "size" }, signed(section)),
            ),
            bar,
            h("small", {}, fate(section)),
          );
        }),
      ),
      ranked.length === 0 && note("No section."),
      ranked.length > RANKED && note(`The table has ${number(ranked.length - RANKED)} more.`),
    );
  };
  return h("div", { class: "columns plan-sides" }, side("Winners", 1), side("Losers", -1));
}

/** @param {Section} section */
function fate(section) {
  const moves = /** @type {const} */ (["closer", "deeper", "unreachable", "removed"])
    .filter((move) => section[move] > 0)
    .map((move) => `${number(section[move])} ${move}`);
  return moves.length === 0 ? "" : `Of ${count(section.pages, "page")}: ${moves.join(", ")}`;
}

/**
 * @param {Context} context
 * @param {Section} section
 */
function sectionLink(context, { subsite, section, name }, text = name) {
  return h("a", { href: context.to("map", { subsite }), title: section }, text);
}

/**
 * A cell shows before and after, and is sorted by their difference.
 * @param {Context} context
 * @returns {import("lsg/table.js").Column<Effect>[]}
 */
function comparisons(context) {
  /**
   * @param {string} title
   * @param {(row: Effect) => [number | null, number | null]} both
   * @returns {import("lsg/table.js").Column<Effect>}
   */
  const compared = (title, both) => ({
    title,
    value: (row) => pair(...both(row), 2),
    cell: (row) => h("span", { class: "unbroken" }, pair(...both(row), 2)),
    rank: (row) => (both(row)[1] ?? 0) - (both(row)[0] ?? 0),
  });
  return [
    compared(depthName(context), (row) => [row.depthBefore, row.depthAfter]),
    { title: "PageRank change", value: rankChange, cell: signed },
    compared("In-links", (row) => [row.inLinksBefore, row.inLinksAfter]),
  ];
}

/**
 * @param {Context} context
 * @param {Section[]} sections the whole site first
 */
function sectionTable(context, sections) {
  /** @param {Section} row */
  const below = (row) =>
    row.level === 0 ? "The whole site" : row.section.slice(`${sections[0].section} > `.length);
  return table(
    "sections",
    [
      { title: "Section", value: below, cell: (row) => sectionLink(context, row, below(row)) },
      { title: "Pages", value: (row) => row.pages },
      ...comparisons(context),
      { title: "Unreachable", value: (row) => row.unreachable },
    ],
    sections,
    context,
  );
}

/**
 * @param {Context} context
 * @param {PlanChange[]} changes
 */
async function pageTable(context, changes) {
  const pages = await context.ask("plan-pages", { changes, limit: MAX_PAGES + 1 });
  if (pages.length === 0) return note("None.");
  return [
    table(
      "pages",
      [
        { title: "Page", value: (row) => row.url, cell: (row) => pageLink(context, row.url) },
        {
          title: "Outcome",
          value: (row) => row.outcome,
          cell: (row) =>
            h(
              "span",
              { class: row.outcome === "unreachable" ? "severity error" : "unbroken" },
              row.outcome,
            ),
        },
        ...comparisons(context),
      ],
      pages.slice(0, MAX_PAGES),
      context,
    ),
    pages.length > MAX_PAGES &&
      note(
        `These are the ${number(MAX_PAGES)} most affected. For all, download the plan and give it to 'lsg simulate --plan'.`,
      ),
  ];
}
