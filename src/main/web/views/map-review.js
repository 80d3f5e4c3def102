// Where the map may be wrong, and what has been corrected.
import { h } from "lsg/dom.js";
import { note, panel } from "lsg/parts.js";
import { saveFile } from "lsg/table.js";
import { count, percent } from "lsg/text.js";

const LEAST_SURE = 5;

/**
 * @param {Context} context
 * @param {import("lsg/tree.js").Branch} branch
 */
export function leastSure(context, branch) {
  const doubtful = d3.sort(
    branch.descendants().filter((each) => each !== branch && (each.data.confidence ?? 1) < 1),
    ({ data }) => data.confidence,
    ({ data }) => -data.size,
  );
  return panel(
    "Least sure sections",
    doubtful.length === 0 && note("The detector has no doubts about a section within this one."),
    h(
      "ol",
      { class: "pages", "aria-label": "Least sure sections" },
      doubtful
        .slice(0, LEAST_SURE)
        .map(({ data, parent }) =>
          h(
            "li",
            { class: "line" },
            h(
              "span",
              {},
              h(
                "a",
                { id: `unsure-${data.id}`, href: context.with({ subsite: data.id, rows: "" }) },
                data.name,
              ),
              parent !== branch && h("span", { class: "note" }, ` in ${parent?.data.name}`),
            ),
            h(
              "span",
              { class: "size" },
              `${count(data.size, "page")} · ${percent(data.confidence ?? 1)} sure`,
            ),
          ),
        ),
    ),
  );
}

/**
 * @param {Context} context
 * @param {Correction[]} corrections
 * @param {(number: number) => unknown} undo
 */
export function correctionList(context, corrections, undo) {
  const idle = corrections.filter(({ applies }) => !applies).length;
  async function download() {
    const [{ text }] = await context.ask("correct-export");
    saveFile("corrections.txt", "text/plain", text);
  }
  return panel(
    idle > 0 ? `Corrections (${idle} not applied)` : "Corrections",
    h(
      "ol",
      { class: "pages", "aria-label": "Corrections" },
      [...corrections].reverse().map(({ number, applies, operation, subject, detail }) =>
        h(
          "li",
          { class: "line" },
          h(
            "span",
            {},
            !applies && [h("mark", {}, "Not applied"), ` ${operation} ${subject}: `],
            detail,
          ),
          h(
            "button",
            {
              class: "link",
              "aria-label": `Remove correction ${number}`,
              onclick: () => undo(number),
            },
            "Remove",
          ),
        ),
      ),
    ),
    corrections.length === 0
      ? note("None yet. A correction changes every answer, and holds after the next import.")
      : h("p", {}, h("button", { class: "link", onclick: download }, "Download them as a file")),
  );
}
