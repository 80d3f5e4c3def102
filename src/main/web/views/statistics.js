// A site's figures as charts.
import { barChart, logLogChart } from "lsg/charts.js";
import { h } from "lsg/dom.js";
import { fold, later, note, panel, tiles } from "lsg/parts.js";
import { table } from "lsg/table.js";
import { count, depthName, number, percent } from "lsg/text.js";

const KINDS = { structural: "Menus (structural blocks)", content: "Lists (content blocks)" };

/** @param {number} value */
const share = (value) => `${Number((100 * value).toPrecision(2))}%`;

/** @type {View} */
export const statistics = {
  id: "statistics",
  title: "Statistics",
  async render(context) {
    const blocks = later(() => reachAndSpread(context));
    const rows = await context.ask("statistics");
    const tables = d3.group(rows, (row) => row.statistic);
    /** @type {(name: string) => Queries["statistics"][]} */
    const of = (name) => tables.get(name) ?? [];
    /** @type {(name: string, key: string) => number} */
    const figure = (name, key) => of(name).find((row) => row.key === key)?.value ?? 0;
    /** @type {(name: string) => {x: number, y: number}[]} */
    const points = (name) => of(name).map(({ key, value }) => ({ x: Number(key), y: value }));
    const unreached = figure("depth", "unreached");
    return [
      h("h1", {}, "Statistics"),
      tiles([
        ["Pages", number(figure("size", "pages"))],
        ["Links", number(figure("size", "links"))],
        ["Menus", number(figure("size", "structural"))],
        ["Content lists", number(figure("size", "content"))],
        ["Pages that a menu links to", percent(figure("reach", "structural"))],
        ["Pages with a menu", percent(figure("spread", "structural"))],
      ]),
      h(
        "div",
        { class: "columns charts" },
        panel(
          "Depth",
          note(
            `Links lead from ${context.site.home ? "home" : "the best-ranked pages"} to ${unreached > 0 ? `all but ${count(unreached, "page")}` : "every page"}.`,
          ),
          barChart(
            { x: depthName(context), y: "Pages" },
            of("depth").filter(({ key }) => key !== "unreached"),
          ),
        ),
        panel(
          "Directory level",
          note("How deep the URLs are, whatever the links do."),
          barChart({ x: "Folders below the base", y: "Pages" }, of("directory-level")),
        ),
        panel(
          "Reach against spread",
          note(
            "Site-wide menus are at the right, and long indexes at the top. Larger marks are more blocks.",
          ),
          blocks,
        ),
        panel(
          "Degree",
          note("How many pages link to a page, and how many it links to. Zero is off the scale."),
          logLogChart({ x: "Degree", y: "Pages" }, [
            { name: "In", points: points("in-degree") },
            { name: "Out", points: points("out-degree") },
          ]),
        ),
        panel(
          "In-degree within sections",
          note("Cohesive sections get most of their links from inside."),
          logLogChart({ x: "Linking pages", y: "Pages, once for each section" }, [
            { name: "From inside", points: points("nested-in-degree-inside") },
            { name: "From outside", points: points("nested-in-degree-outside") },
          ]),
        ),
      ),
      fold(
        context,
        "statistics",
        "All figures as a table",
        table(
          "statistics",
          [
            { title: "Statistic", value: (row) => row.statistic },
            { title: "Key", value: (row) => row.key },
            { title: "Value", value: (row) => row.value },
          ],
          rows,
          context,
        ),
      ),
    ];
  },
};

/** @param {Context} context */
async function reachAndSpread(context) {
  const cells = await context.ask("reach-and-spread");
  return logLogChart(
    { x: "Spread: pages that have the block", y: "Reach: pages that it links to" },
    Object.entries(KINDS).map(([kind, name]) => ({
      name,
      points: cells
        .filter((cell) => cell.kind === kind)
        .map(({ reach, spread, blocks }) => ({
          x: spread,
          y: reach,
          area: 30 + 25 * Math.log2(blocks),
          title: `${count(blocks, "block")}: spread about ${share(spread)}, reach about ${share(reach)}`,
        })),
    })),
    share,
  );
}
