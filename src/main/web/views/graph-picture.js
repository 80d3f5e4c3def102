// A small graph on two facing arcs, or in one column where it is narrow. Each node has a line of its
// own, so no label hides another.
import { legend, symbol } from "lsg/charts.js";
import { h, sized, svg } from "lsg/dom.js";
import { note } from "lsg/parts.js";
import { count, number, shorten } from "lsg/text.js";

const WIDTH = 1380;
const NARROW = 900;
const RADIUS = 340;
const LABEL = { width: 310, letter: 8.6 };
const LINE = 38;
const FEW_EDGES = 60;
const EDGES_PER_NODE = 2;

/** @typedef {{x: number, y: number}} Point */
/**
 * @typedef {object} Layout with its origin in the middle of the picture
 * @property {number} height
 * @property {number} letters how many a label has room for
 * @property {(Point & {right: boolean})[]} places each node's, and the side of its label
 * @property {(from: Point, to: Point) => Point} bend the point that an arrow curves towards
 */

/**
 * @param {(GraphNode & {href: string})[]} nodes
 * @param {GraphEdge[]} edges heaviest first
 * @param {string} unit what an edge's weight counts
 * @param {(edge: GraphEdge) => void} onChoice
 */
export function graphPicture(nodes, edges, unit, onChoice) {
  const radius = d3.scaleSqrt([1, Math.max(20, d3.max(nodes, (node) => node.size) ?? 1)], [6, 15]);
  const between = edges.filter(({ source, target }) => source !== target);
  const strength = d3.scaleLog([1, Math.max(10, between[0]?.weight ?? 1)], [0, 1]);
  const drawn = heaviest(between);
  const arrows = between.toReversed().map((edge) => ({
    edge,
    element: svg("g", {
      class: drawn.has(edge) ? "edge" : "edge minor",
      style: `--strength: ${strength(edge.weight)}`,
      onclick: () => onChoice(edge),
    }),
  }));
  const layer = svg(
    "g",
    {},
    arrows.map(({ element }) => element),
  );

  /**
   * A node's arrows come to the front and stay there, so that the pointer can go on to one.
   * @param {number | null} node
   */
  function light(node) {
    layer.classList.toggle("focused", node !== null);
    for (const { edge, element } of arrows) {
      if (element.classList.toggle("lit", edge.source === node || edge.target === node))
        layer.append(element);
    }
  }

  /**
   * @param {number} at
   * @param {Layout} layout
   */
  function mark(at, { places, letters }) {
    const node = nodes[at];
    const { x, y, right } = places[at];
    const series = node.kind === "content" ? 1 : 0;
    const label = { x: right ? 22 : -22, "text-anchor": right ? "start" : "end" };
    const inside = edges.find(({ source, target }) => source === at && target === at);
    const facts =
      node.type !== "item" &&
      [
        count(node.size, node.kind === "page" ? "page" : "block"),
        inside && `${count(inside.weight, unit)} inside`,
      ]
        .filter(Boolean)
        .join(" · ");
    return svg(
      node.href ? "a" : "g",
      {
        class: "node",
        href: node.href || null,
        tabindex: 0,
        transform: `translate(${x},${y})`,
        onmouseenter: () => light(at),
        onfocusin: () => light(at),
      },
      svg("path", {
        class: `mark series-${series}`,
        d: symbol(series, (series ? 2 : Math.PI) * radius(node.size) ** 2),
      }),
      svg(
        "text",
        { ...label, y: facts ? -2 : 5, class: facts ? "name group" : "name" },
        shorten(node.name, letters),
      ),
      facts && svg("text", { ...label, y: 13 }, facts),
      svg("title", {}, node.name),
    );
  }

  /** @param {number} width */
  function draw(width) {
    const layout = (width < NARROW ? column : arcs)(nodes.length, width);
    for (const { edge, element } of arrows) {
      const [from, to] = [layout.places[edge.source], layout.places[edge.target]];
      element.replaceChildren(
        ...arrow(
          from,
          layout.bend(from, to),
          to,
          radius(nodes[edge.target].size),
          1 + 4 * strength(edge.weight),
        ),
        svg(
          "title",
          {},
          `${nodes[edge.source].name} → ${nodes[edge.target].name}: ${count(edge.weight, unit)}`,
        ),
      );
    }
    return svg(
      "svg",
      {
        class: "graph",
        viewBox: `${-width / 2} ${-layout.height / 2 - 4} ${width} ${layout.height + 8}`,
        role: "group",
        "aria-label": "Graph",
        onmouseleave: () => light(null),
        onclick: (event) => event.target === event.currentTarget && light(null),
      },
      layer,
      nodes.map((_, at) => mark(at, layout)),
    );
  }

  return {
    element: h(
      "div",
      {},
      sized(WIDTH, draw),
      nodes.some(({ kind }) => kind === "content") &&
        legend([{ name: "Menus (structural blocks)" }, { name: "Lists (content blocks)" }]),
      between.length > drawn.size &&
        note(
          `Of ${number(between.length)} edges, the heaviest from and to each node are drawn. Point at a node to see all of its own.`,
        ),
    ),
    /** @param {GraphEdge} chosen */
    choose(chosen) {
      arrows.forEach(({ edge, element }) => element.classList.toggle("chosen", edge === chosen));
    },
  };
}

/**
 * Arrows bend towards the middle and keep to their right, so that two directions stay apart.
 * @param {number} nodes
 * @param {number} width
 * @returns {Layout}
 */
function arcs(nodes, width) {
  const half = Math.ceil(nodes / 2);
  const height = Math.max(half * LINE, 540);
  const radius = Math.min(RADIUS, width / 2 - LABEL.width);
  return {
    height,
    letters: Math.floor((LABEL.width - 22) / LABEL.letter),
    places: d3.range(nodes).map((at) => {
      const right = at < half;
      const down = right ? (at + 0.5) / half : 1 - (at - half + 0.5) / (nodes - half);
      const across = radius * Math.sqrt(1 - 0.9 * (2 * down - 1) ** 2);
      return { x: right ? across : -across, y: (down - 0.5) * height, right };
    }),
    bend(from, to) {
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      const aside = 14 / Math.hypot(dx, dy);
      return { x: 0.25 * (from.x + to.x) - dy * aside, y: 0.4 * (from.y + to.y) + dx * aside };
    },
  };
}

/**
 * Arrows bend to the left: further the longer they are, and less on the way up.
 * @param {number} nodes
 * @param {number} width
 * @returns {Layout}
 */
function column(nodes, width) {
  const height = nodes * LINE;
  const room = Math.max(0.3 * width, width - LABEL.width - 60);
  return {
    height,
    letters: Math.floor((width - room - 22) / LABEL.letter),
    places: d3
      .range(nodes)
      .map((at) => ({ x: room - width / 2, y: (at + 0.5) * LINE - height / 2, right: true })),
    bend(from, to) {
      const reach = Math.sqrt(Math.abs(to.y - from.y) / height) * (to.y > from.y ? 2 : 1.5);
      return { x: from.x - reach * room, y: (from.y + to.y) / 2 };
    },
  };
}

/**
 * The edges to draw: all of a few, else the heaviest of each node, so that none seems cut off.
 * @param {GraphEdge[]} edges
 */
function heaviest(edges) {
  const ofNodes = [
    d3.groups(edges, (edge) => edge.source),
    d3.groups(edges, (edge) => edge.target),
  ].flat();
  return new Set(
    edges.length <= FEW_EDGES
      ? edges
      : ofNodes.flatMap(([, own]) =>
          own.filter((edge) => edge.weight >= (own[EDGES_PER_NODE - 1]?.weight ?? 0)),
        ),
  );
}

/**
 * @param {Point} from
 * @param {Point} bend
 * @param {Point} to
 * @param {number} radius that of the node at its head
 * @param {number} width
 */
function arrow(from, bend, to, radius, width) {
  const angle = Math.atan2(to.y - bend.y, to.x - bend.x);
  const head = 6 + width;
  const [x, y] = [
    to.x - (radius + 2 + head) * Math.cos(angle),
    to.y - (radius + 2 + head) * Math.sin(angle),
  ];
  const d = `M${from.x},${from.y} Q${bend.x},${bend.y} ${x},${y}`;
  return [
    svg("path", { class: "reach", d }),
    svg("path", { class: "shaft", d, "stroke-width": width }),
    svg("path", {
      class: "head",
      d: `M0,${-head / 2} L${head},0 L0,${head / 2} Z`,
      transform: `translate(${x},${y}) rotate(${(180 * angle) / Math.PI})`,
    }),
  ];
}
