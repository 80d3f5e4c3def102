// Draws the boxes of the site-map diagram where lsg.diagram has put them.
import { svg } from "lsg/dom.js";

const MARGIN = 14;
const FIRST_BASELINE = 17;
const LINE = 14;
const SHEETS = [6, 3];

/**
 * @param {Context} context
 * @param {DiagramBox[]} boxes
 * @param {(subsite: string) => string} hrefOf where a section's box leads
 */
export function diagramPicture(context, boxes, hrefOf) {
  const width = (d3.max(boxes, (box) => box.x + box.width) ?? 0) + MARGIN;
  const height = (d3.max(boxes, (box) => box.y + box.height) ?? 0) + MARGIN;
  /** @param {DiagramBox} box */
  const link = ({ subsite, url }) =>
    subsite ? hrefOf(subsite) : context.live && url && context.to("where", { page: url });
  return svg(
    "svg",
    {
      class: "diagram",
      viewBox: `0 0 ${width} ${height}`,
      style: `--width: ${width}px; --height: ${height}px`,
      role: "group",
      "aria-label": "Diagram of the site",
    },
    boxes.map(({ edge }) => edge.length > 0 && svg("polyline", { points: edge.join(" ") })),
    boxes.map((box) => boxPicture(box, link(box))),
  );
}

/**
 * @param {DiagramBox} box
 * @param {string | false | null} href
 */
function boxPicture({ level, kind, name, x, y, width, height, lines, caption }, href) {
  /** @type {(text: string, at: number, style?: string) => Child} */
  const line = (text, at, style) =>
    svg("text", { class: style, x: x + width / 2, y: y + FIRST_BASELINE + at * LINE }, text);
  return svg(
    href ? "a" : "g",
    { class: level === 0 ? "section top" : kind, href },
    svg("title", {}, name),
    [...(kind === "stack" ? SHEETS : []), 0].map((offset) =>
      svg("rect", { x: x + offset, y: y + offset, width, height, rx: 3 }),
    ),
    lines.map((text, at) => line(text, at)),
    !!caption && line(caption, lines.length, "caption"),
  );
}
