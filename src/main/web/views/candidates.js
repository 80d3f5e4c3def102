// The pool beside the page that is being judged: as a list, or on the map.
import { h } from "lsg/dom.js";
import { note, tabs } from "lsg/parts.js";
import { number, path } from "lsg/text.js";
import { currentSubsite, trail } from "lsg/tree.js";

const WINDOW = 150;

/**
 * @param {Context} context
 * @param {Candidate[]} candidates
 * @param {number} at the one that is shown, or -1
 */
export async function candidateList(context, candidates, at) {
  const mapped = context.route.as === "map";
  const first = Math.max(0, at - WINDOW);
  return [
    tabs("Candidates as", [
      { text: "List", href: context.with({ as: "" }), current: !mapped },
      { text: "Map", href: context.with({ as: "map" }), current: mapped },
    ]),
    mapped
      ? await onMap(context, candidates)
      : list(context, candidates.slice(first, first + 2 * WINDOW), candidates.length),
  ];
}

/**
 * One level of the map, with the number of candidates in each part. It leaves out the entry pages,
 * which would give away a method.
 * @param {Context} context
 * @param {Candidate[]} candidates
 */
async function onMap(context, candidates) {
  const branch = await currentSubsite(context);
  const within = d3.group(candidates, (candidate) => candidate.subsite);
  branch.sum(({ id }) => within.get(id)?.length ?? 0);
  const own = within.get(branch.data.id) ?? [];
  /** @param {string} subsite */
  const hrefOf = (subsite) => context.with({ subsite, page: context.route.page });
  return [
    trail(branch, hrefOf),
    list(context, own.slice(0, 2 * WINDOW), own.length),
    h(
      "nav",
      { class: "branches", "aria-label": "Parts of the site" },
      (branch.children ?? []).map(({ data, value = 0 }) =>
        h(
          "a",
          { class: "card", href: hrefOf(data.id) },
          h(
            "span",
            { class: "line" },
            h("b", {}, data.name),
            h("span", { class: "size" }, number(value)),
          ),
          h("meter", { value, max: branch.value, "aria-label": "Share of the candidates" }),
        ),
      ),
    ),
  ];
}

/**
 * @param {Context} context
 * @param {Candidate[]} shown
 * @param {number} total
 */
function list(context, shown, total) {
  return [
    h(
      "ul",
      { class: "pages candidates" },
      shown.map(({ url, title, judgment }) =>
        h(
          "li",
          {
            "aria-current": url === context.route.page && "true",
            "data-reveal": url === context.route.page,
          },
          h(
            "a",
            { class: "line", href: context.with({ page: url }) },
            h("b", {}, title || url),
            h(
              "span",
              { class: "size" },
              judgment &&
                `${judgment.answer ? "yes" : "no"} ${judgment.confidence}${judgment.ambiguous ? "?" : ""}`,
            ),
          ),
          h("small", {}, path(context, url)),
        ),
      ),
    ),
    total > shown.length && note(`${number(shown.length)} of ${number(total)} are listed.`),
  ];
}
