// The results of an evaluation.
import { barChart } from "lsg/charts.js";
import { h } from "lsg/dom.js";
import { later, note, pageLink, panel } from "lsg/parts.js";
import { table } from "lsg/table.js";

/**
 * Columns that show fields as they are, and shares to two places.
 * @template {Record<string, any>} Row
 * @param {Partial<Record<keyof Row & string, string>>} titles
 * @returns {import("lsg/table.js").Column<Row>[]}
 */
function columns(titles) {
  const shares = ["observed", "positive", "negative", "kappa", "precision", "recall", "f1"];
  return Object.entries(titles).map(([key, title]) => ({
    title: String(title),
    value: (row) => (typeof row[key] === "boolean" ? (row[key] ? "yes" : "no") : row[key]),
    cell: shares.includes(key) ? (row) => row[key]?.toFixed(2) ?? "–" : undefined,
  }));
}

const ACCURACY = {
  proposed: "Proposed",
  judged: "Judged",
  correct: "Correct",
  precision: "Precision",
  recall: "Recall",
  f1: "F1",
};

/** @param {Context} context */
export async function results(context) {
  const [overlap, gold, comments, blocks] = await Promise.all([
    context.ask("overlap"),
    context.ask("gold"),
    context.ask("comments"),
    context.ask("block-judgments"),
  ]);
  return [
    h("h1", {}, "Results of the evaluation"),
    panel(
      "Candidates that methods share",
      table(
        "overlap",
        columns({
          method: "Method",
          description: "Source",
          a: "A",
          b: "B",
          c: "C",
          d: "D",
          e: "E",
          f: "F",
        }),
        overlap,
        context,
      ),
    ),
    gold.length === 0 ? note("No page has been judged yet.") : judged(context, gold),
    comments.length > 0 &&
      panel(
        "Comments",
        table(
          "comments",
          [
            pageColumn(context),
            ...columns({
              assessor: "Assessor",
              answer: "Entry",
              confidence: "Confidence",
              comment: "Comment",
            }),
          ],
          comments,
          context,
        ),
      ),
    blocks.length > 0 &&
      panel(
        "Blocks",
        table(
          "blocks",
          [
            pageColumn(context),
            { title: "Block", value: (row) => row.name ?? "No longer on the page" },
            ...columns({
              assessor: "Assessor",
              coherent: "Coherent",
              missing: "Link missing",
              prominence: "Prominence",
              comment: "Comment",
            }),
          ],
          blocks,
          context,
        ),
      ),
  ];
}

/**
 * @param {Context} context
 * @returns {import("lsg/table.js").Column<{url: string}>}
 */
function pageColumn(context) {
  return { title: "Page", value: (row) => row.url, cell: (row) => pageLink(context, row.url) };
}

/**
 * @param {Context} context
 * @param {Queries["gold"][]} gold
 */
function judged(context, gold) {
  const agreement = {
    first: "First",
    second: "Second",
    yesYes: "Yes, yes",
    yesNo: "Yes, no",
    noYes: "No, yes",
    noNo: "No, no",
    observed: "Agreement",
    positive: "On yes",
    negative: "On no",
    kappa: "Kappa",
  };
  return [
    panel(
      "Agreement",
      later(async () =>
        table("agreement", columns(agreement), await context.ask("agreement"), context),
      ),
    ),
    later(async () =>
      h(
        "div",
        { class: "columns charts" },
        d3
          .flatGroup(
            await context.ask("confidence"),
            (bar) => bar.assessor,
            (bar) => bar.answer,
          )
          .map(([assessor, answer, bars]) =>
            panel(
              `${assessor}: ${answer ? "yes" : "no"}`,
              barChart(
                { x: "Confidence", y: "Pages" },
                bars.map((bar) => ({ key: String(bar.confidence), value: bar.pages })),
              ),
            ),
          ),
      ),
    ),
    panel(
      "Precision and recall",
      later(async () =>
        table(
          "scores",
          columns({ standard: "Against", method: "Method", ...ACCURACY }),
          await context.ask("scores"),
          context,
        ),
      ),
    ),
    panel(
      "Gold standard",
      table(
        "gold",
        [
          pageColumn(context),
          {
            title: "Entry",
            value: (row) => (row.entry === null ? "undecided" : row.entry ? "yes" : "no"),
          },
          ...columns({
            yes: "Confidence in yes",
            no: "Confidence in no",
            ambiguous: "Marked ambiguous",
          }),
        ],
        gold,
        context,
      ),
    ),
    panel(
      "Method E with other exponents",
      later(async () =>
        table(
          "sweep",
          columns({ alpha: "α", beta: "β", delta: "δ", ...ACCURACY }),
          await context.ask("sweep"),
          context,
        ),
      ),
    ),
  ];
}
