// The parts of a bow-tie as a diagram. Its shapes are not to scale.
import { sized, svg } from "lsg/dom.js";
import { number, percent } from "lsg/text.js";

/** @typedef {{part: string, domains: number, share: number, pages: number}} Part */

const WIDTH = 560;

/** @type {Record<string, {name: string, outline: string, x: number, y: number, series: number}>} */
const SHAPES = {
  in: {
    name: "IN",
    outline: "M50,75 L195,125 L222,150 L195,175 L50,225Z",
    x: 115,
    y: 150,
    series: 1,
  },
  core: {
    name: "Core",
    outline: "M225,150 a55,55 0 1 0 110,0 a55,55 0 1 0 -110,0",
    x: 280,
    y: 150,
    series: 0,
  },
  out: {
    name: "OUT",
    outline: "M338,150 L365,125 L510,75 V225 L365,175Z",
    x: 445,
    y: 150,
    series: 2,
  },
  tubes: {
    name: "Tubes",
    outline: "M120,204 Q280,316 440,204 L400,190 Q280,246 160,190Z",
    x: 280,
    y: 239,
    series: 3,
  },
  tendrils: {
    name: "Tendrils",
    outline:
      "M90,89 Q100,20 270,14 V58 Q160,62 140,106Z M470,89 Q460,40 370,36 V52 Q415,60 430,103Z",
    x: 185,
    y: 48,
    series: 3,
  },
  other: { name: "Other", outline: "M10,250 h130 v44 h-130Z", x: 75, y: 272, series: 3 },
  disconnected: {
    name: "Disconnected",
    outline: "M420,250 h130 v44 h-130Z",
    x: 485,
    y: 272,
    series: 3,
  },
};

/** @param {Part[]} parts */
export function bowTie(parts) {
  return sized(WIDTH, (width) => draw(parts, width));
}

/**
 * @param {Part[]} parts
 * @param {number} width
 */
function draw(parts, width) {
  const stretch = width / WIDTH;
  return svg(
    "svg",
    {
      class: "chart",
      viewBox: `0 0 ${width} 300`,
      role: "img",
      "aria-label": "The parts of the bow-tie",
    },
    parts.map(({ part, domains, share }) => {
      const { name, outline, y, series } = SHAPES[part];
      const x = SHAPES[part].x * stretch;
      return svg(
        "g",
        { "data-part": part, "text-anchor": "middle" },
        svg("path", {
          class: `mark series-${series}`,
          d: outline,
          transform: `scale(${stretch} 1)`,
          opacity: domains > 0 ? 0.35 : 0.08,
        }),
        svg("text", { class: "name group", x, y: y - 3 }, name),
        svg("text", { class: "name", x, y: y + 13 }, `${number(domains)} · ${percent(share)}`),
      );
    }),
  );
}
