// What the site's owner should fix.
import { h } from "lsg/dom.js";
import { note, pageLink, panel, tiles, urlLink } from "lsg/parts.js";
import { table } from "lsg/table.js";
import { count, number, path, words } from "lsg/text.js";

const SEVERITIES = ["error", "warning", "notice"];

/** @param {string} severity */
function badge(severity) {
  return h("span", { class: `severity ${severity}` }, severity);
}

/** @type {View} */
export const audit = {
  id: "audit",
  title: "Audit",
  async render(context) {
    const all = await context.ask("audit");
    const chosen = context.route.check;
    const checks = d3.groups(all, (finding) => finding.check);
    /** @type {(check: string, label: Child, findings: unknown[]) => Child} */
    const link = (check, label, findings) =>
      h(
        "a",
        {
          id: `check-${check}`,
          href: context.with({ check }),
          "aria-current": check === (chosen ?? "") && "page",
        },
        label,
        h("span", { class: "size" }, number(findings.length)),
      );
    return [
      h("h1", {}, "Audit"),
      tiles(
        SEVERITIES.map((severity) => [
          `${severity}s`,
          number(all.filter((finding) => finding.severity === severity).length),
        ]),
      ),
      all.length === 0
        ? note("The audit found nothing to fix.")
        : h(
            "div",
            { class: "columns slim-first" },
            panel(
              "Checks",
              h(
                "nav",
                { class: "list", "aria-label": "Checks" },
                link("", "All", all),
                checks.map(([check, findings]) =>
                  link(check, [badge(findings[0].severity), words(check)], findings),
                ),
              ),
            ),
            panel(
              "Findings",
              findingTable(
                context,
                all.filter(({ check }) => !chosen || check === chosen),
              ),
            ),
          ),
    ];
  },
};

/**
 * A list that opens. The query cuts it short, so that a report stays small.
 * @param {Child} summary
 * @param {Child[]} items
 * @param {number} total
 */
function folded(summary, items, total) {
  return h(
    "details",
    {},
    h("summary", {}, summary),
    h(
      "ul",
      {},
      items.map((item) => h("li", {}, item)),
      total > items.length &&
        h("li", { class: "note" }, `and ${number(total - items.length)} more`),
    ),
  );
}

/**
 * @param {Context} context
 * @param {Queries["audit"]} row
 */
function whereAndWhat(context, row) {
  const { affected, urls, example } = row;
  const only = example ?? (affected?.length === 1 ? affected[0] : null);
  return [
    urls &&
      row.urlCount > 1 &&
      String(urls) !== String(affected) &&
      folded(
        count(row.urlCount, "URL"),
        urls.map((url) => urlLink(context, url)),
        row.urlCount,
      ),
    affected && row.pages > 1
      ? folded(
          [
            `On ${count(row.pages, "page")}`,
            h("span", { class: "on-paper" }, `, such as ${path(context, affected[0])}`),
          ],
          affected.map((page) => pageLink(context, page)),
          row.pages,
        )
      : only && pageLink(context, only),
  ];
}

/** @param {Queries["audit"]} row */
function affectedText({ affected, pages, example }) {
  if (!affected) return example;
  return (
    affected.join(" ") + (pages > affected.length ? ` and ${pages - affected.length} more` : "")
  );
}

/**
 * @param {Context} context
 * @param {Queries["audit"][]} findings
 */
function findingTable(context, findings) {
  return table(
    "audit",
    [
      {
        title: "Severity",
        value: (row) => row.severity,
        cell: (row) => badge(row.severity),
        rank: (row) => SEVERITIES.indexOf(row.severity),
      },
      {
        title: "Check",
        value: (row) => row.check,
        cell: (row) => h("span", { class: "unbroken" }, words(row.check)),
      },
      {
        title: "URL",
        value: (row) => row.url,
        cell: (row) => row.url && urlLink(context, row.url),
      },
      {
        title: "Finding",
        value: (row) => [row.detail, row.fix].filter(Boolean).join(" "),
        cell: (row) => [row.detail, row.fix && note(row.fix)],
      },
      {
        title: "Where",
        value: (row) => affectedText(row),
        cell: (row) => whereAndWhat(context, row),
        rank: (row) => row.pages,
      },
      {
        title: "Section",
        value: (row) => row.section,
        cell: (row) =>
          h(
            "span",
            { class: "note" },
            row.section && (row.section.split(" > ").slice(1).join(" › ") || "Whole site"),
          ),
      },
    ],
    findings,
    context,
  );
}
