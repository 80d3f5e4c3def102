// A table that sorts, filters, turns pages, prints whole and saves itself as CSV.
import { h, show } from "lsg/dom.js";
import { count, number, readable } from "lsg/text.js";

const PAGE = 25;
const FORMULA = /^'*\s*[=+\-@]/;

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} title
 * @property {(row: Row) => string | number | null | undefined} value what is filtered and saved
 * @property {(row: Row) => Child} [cell] what is shown, if not the value
 * @property {(row: Row) => number} [rank] what is sorted by, if not the value
 * @property {boolean} [unsaved] true for one of buttons, which CSV leaves out
 */

/**
 * Paper has no buttons, so for printing each table in the document shows all of its rows.
 * @param {Event} event that of before or after printing
 */
export function tellTables({ type }) {
  document.querySelectorAll(".table").forEach((each) => each.dispatchEvent(new Event(type)));
}
addEventListener("beforeprint", tellTables);
addEventListener("afterprint", tellTables);

/**
 * @template Row
 * @param {string} name the name of its CSV file; no two tables in a view have the same
 * @param {Column<Row>[]} columns
 * @param {Row[]} rows
 * @param {Context} [context] whose address keeps the filter, the order and the page
 */
export function table(name, columns, rows, context) {
  const kept = (/** @type {string} */ key) => context?.route[`${name}.${key}`] ?? "";
  let filter = kept("filter");
  let sort = Number(kept("sort")) || 0; // A column from 1, negative for descending.
  let page = Number(kept("page")) || 1;
  let chosen = rows;
  const numeric = columns.map((column) =>
    rows.some((row) => typeof column.value(row) === "number"),
  );
  const body = h("tbody");
  const caption = h("caption");
  const status = h("span", { role: "status" });
  const back = h("button", { onclick: () => turn(page - 1) }, "Previous");
  const next = h("button", { onclick: () => turn(page + 1) }, "Next");
  const headings = columns.map((column, at) =>
    h(
      "th",
      { scope: "col", class: numeric[at] && "number" },
      h(
        "button",
        { onclick: () => choose(filter, sort === at + 1 ? -sort : at + 1) },
        column.title,
      ),
    ),
  );

  /**
   * @param {string} newFilter
   * @param {number} newSort
   */
  function choose(newFilter, newSort, to = 1) {
    [filter, sort] = [newFilter, newSort];

    const sought = readable(filter).toLowerCase().split(/\s+/).filter(Boolean);
    chosen = rows.filter((row) =>
      sought.every((word) =>
        columns.some((column) =>
          readable(String(column.value(row) ?? ""))
            .toLowerCase()
            .includes(word),
        ),
      ),
    );
    const by = columns[Math.abs(sort) - 1];
    if (by) {
      const key = by.rank ?? by.value;
      chosen.sort((one, other) => Math.sign(sort) * compare(key(one), key(other)));
    }
    headings.forEach((heading, at) => {
      heading.ariaSort = Math.abs(sort) !== at + 1 ? null : sort > 0 ? "ascending" : "descending";
    });
    show(
      caption,
      !!filter && `${number(chosen.length)} of ${count(rows.length, "row")} have “${filter}”.`,
    );
    turn(to);
  }

  /** @param {Row[]} shown */
  function fill(shown) {
    show(
      body,
      shown.map((row) =>
        h(
          "tr",
          {},
          columns.map((column, at) =>
            h(
              "td",
              { class: numeric[at] && "number", "data-title": column.title },
              cell(column, row),
            ),
          ),
        ),
      ),
    );
  }

  /** @param {number} to */
  function turn(to) {
    page = Math.max(1, Math.min(Math.floor(to), Math.ceil(chosen.length / PAGE)));
    context?.remember({
      [`${name}.filter`]: filter,
      [`${name}.sort`]: sort ? String(sort) : "",
      [`${name}.page`]: page > 1 ? String(page) : "",
    });
    const first = (page - 1) * PAGE;
    const shown = chosen.slice(first, first + PAGE);
    fill(shown);
    show(
      status,
      chosen.length > PAGE
        ? `${number(first + 1)}–${number(first + shown.length)} of ${number(chosen.length)}`
        : count(chosen.length, "row"),
    );
    back.hidden = next.hidden = chosen.length <= PAGE;
    back.ariaDisabled = String(first === 0);
    next.ariaDisabled = String(first + PAGE >= chosen.length);
  }

  async function download() {
    if (!context || (await context.isCurrent()))
      save(
        name,
        columns.filter(({ unsaved }) => !unsaved),
        chosen,
      );
  }

  choose(filter, sort, page);
  const search = h("input", {
    type: "search",
    value: filter,
    placeholder: "Filter",
    "aria-label": `Filter ${name}`,
    oninput: () => choose(search.value, sort),
  });
  return h(
    "div",
    { class: "table", onbeforeprint: () => fill(chosen), onafterprint: () => turn(page) },
    h(
      "div",
      { class: "fields" },
      search,
      status,
      back,
      next,
      h("button", { onclick: download }, "Download CSV"),
    ),
    h(
      "div",
      { class: "scroll" },
      h("table", { "aria-label": name }, caption, h("thead", {}, h("tr", {}, headings)), body),
    ),
  );
}

const COLLATOR = new Intl.Collator("en", { numeric: true });

/**
 * @param {string | number | null | undefined} one
 * @param {string | number | null | undefined} other
 */
function compare(one, other) {
  if (one == null || other == null) return Number(one == null) - Number(other == null);
  return typeof one === "number" && typeof other === "number"
    ? one - other
    : COLLATOR.compare(String(one), String(other));
}

/**
 * @template Row
 * @param {Column<Row>} column
 * @param {Row} row
 */
function cell(column, row) {
  const value = column.value(row);
  return column.cell ? column.cell(row) : typeof value === "number" ? number(value) : value;
}

/**
 * Text that a spreadsheet would run as a formula gets an apostrophe in front. The byte order mark
 * tells Excel that the file is UTF-8.
 * @template Row
 * @param {string} name
 * @param {Column<Row>[]} columns
 * @param {Row[]} rows
 */
function save(name, columns, rows) {
  const cells = rows.map((row) =>
    columns.map((column) => {
      const value = column.value(row) ?? "";
      return typeof value === "string" && FORMULA.test(value) ? `'${value}` : String(value);
    }),
  );
  const csv = d3.csvFormatRows([columns.map((column) => column.title), ...cells]);
  saveFile(`${name}.csv`, "text/csv", `\ufeff${csv}\n`);
}

/**
 * @param {string} name
 * @param {string} type
 * @param {string} text
 */
export function saveFile(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
