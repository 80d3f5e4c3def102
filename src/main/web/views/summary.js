// The report's first page: what the site is, how it is built, and what to fix first.
import { h } from "lsg/dom.js";
import { note, panel, urlLink } from "lsg/parts.js";
import { count, readable, shorten, words } from "lsg/text.js";
import { diagramPicture } from "lsg/views/diagram-picture.js";

const FIRST = 10;

/** These say what the audit could not see, which is nothing for the site's owner to fix. */
const ABOUT_THE_AUDIT = ["partial-import", "unchecked"];

/** @type {View} */
export const summary = {
  id: "summary",
  title: "Summary",
  async render(context) {
    const [[{ readAt, crawled, boxes }], [whole, ...sections], audit] = await Promise.all([
      context.ask("summary"),
      context.ask("subsites"),
      context.ask("audit"),
    ]);
    const findings = audit.filter(({ check }) => !ABOUT_THE_AUDIT.includes(check));
    const { name, url, pages } = context.site;
    /** @type {[string, Child][]} */
    const facts = [
      ["Site", name],
      ["Base URL", urlLink(context, url, readable(url))],
      [crawled ? "Crawled on" : "Read from files on", readAt ? day(readAt) : "Not recorded"],
      ["Size", `${count(pages, "page")} in ${count(sections.length, "section")}`],
    ];
    return h(
      "div",
      { class: "summary" },
      h("h1", {}, shorten(whole.name, 100)),
      h(
        "dl",
        {},
        facts.map(([term, value]) => h("div", {}, h("dt", {}, term), h("dd", {}, value))),
      ),
      h(
        "div",
        { class: "parts" },
        panel(
          "How the site is organised",
          h(
            "div",
            { class: "scroll" },
            diagramPicture(context, boxes, (subsite) => context.to("map", { subsite })),
          ),
        ),
        panel(
          "What to fix first",
          findings.length === 0 && note("The audit found nothing to fix."),
          h(
            "ol",
            {},
            findings.slice(0, FIRST).map((finding) => toFix(context, finding)),
          ),
          findings.length > FIRST &&
            note(
              h("a", { href: context.to("audit") }, "The audit"),
              ` has ${count(findings.length - FIRST, "more finding")}.`,
            ),
        ),
      ),
    );
  },
};

/** @param {string} time */
function day(time) {
  return new Date(time).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
}

/**
 * @param {Context} context
 * @param {Queries["audit"]} finding
 */
function toFix(context, { severity, check, url, detail, fix, pages }) {
  return h(
    "li",
    {},
    h(
      "div",
      { class: "line" },
      h("span", { class: `severity ${severity}` }, words(check)),
      h("b", {}, url && urlLink(context, url)),
      pages > 0 && h("span", { class: "size" }, count(pages, "page")),
    ),
    h("p", {}, detail, " ", h("span", { class: "note" }, fix)),
  );
}
