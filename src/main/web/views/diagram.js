// The site map as architects draw it.
import { h } from "lsg/dom.js";
import { note, tabs } from "lsg/parts.js";
import { currentSubsite, trail } from "lsg/tree.js";
import { diagramPicture } from "lsg/views/diagram-picture.js";

/** The report has the diagram of the whole site with these, and no other. */
const USUAL = { levels: 2, columns: 6 };

const LEVELS = { 1: "One level", 2: "Two", 3: "Three", 99: "All" };
const COLUMN = 180;
const WIDEST = 1420;

/** @type {View} */
export const diagram = {
  id: "diagram",
  title: "Diagram",
  async render(context) {
    const branch = await currentSubsite(context);
    if (!context.live) {
      const whole = branch.ancestors().at(-1) ?? branch;
      const boxes = await context.ask("diagram", { ...USUAL, subsite: whole.data.id });
      return [
        h("h1", {}, "Diagram"),
        frame(diagramPicture(context, boxes, (subsite) => context.to("map", { subsite }))),
      ];
    }
    const levels = Number(context.route.levels) || USUAL.levels;
    const columns = Math.max(1, Math.floor(Math.min(innerWidth - 60, WIDEST) / COLUMN));
    const boxes = await context.ask("diagram", { subsite: branch.data.id, levels, columns });
    /** @param {string} subsite */
    const hrefOf = (subsite) => context.with({ subsite });
    return [
      h(
        "div",
        { class: "heading" },
        h("div", {}, !!branch.parent && trail(branch, hrefOf), h("h1", {}, branch.data.name)),
        tabs(
          "Levels",
          Object.entries(LEVELS).map(([count, text]) => ({
            text,
            href: context.with({ levels: count }),
            current: Number(count) === levels,
          })),
        ),
      ),
      frame(diagramPicture(context, boxes, hrefOf)),
      note("'lsg export tree' writes the diagram as SVG, for draw.io, or as Markdown."),
    ];
  },
};

/** @param {Child} picture */
function frame(picture) {
  return h("div", { class: "panel scroll" }, picture);
}
