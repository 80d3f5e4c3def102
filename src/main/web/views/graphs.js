// The graph of a subsite's pages, of its blocks, or of its menus alone.
import { h } from "lsg/dom.js";
import { fold, later, note, pageLink, panel, tabs } from "lsg/parts.js";
import { table } from "lsg/table.js";
import { count, number, path } from "lsg/text.js";
import { currentSubsite, trail } from "lsg/tree.js";
import { graphPicture } from "lsg/views/graph-picture.js";

/** @typedef {import("lsg/tree.js").Branch} Branch */

/** The report has this many links for each edge. */
const LINKS = 10;
/** How many child subsites a graph has unless they are chosen. */
const PARTS = 10;

/** @type {Record<string, {title: string, unit: string, meaning: string}>} */
const GRAPHS = {
  pages: {
    title: "Pages",
    unit: "link",
    meaning: "An arrow stands for the links from the pages of one node to those of another.",
  },
  blocks: {
    title: "Menus and content lists",
    unit: "route",
    meaning:
      "A block leads to another by a route for each page that it links to and the other is on.",
  },
  menus: {
    title: "Menus alone",
    unit: "route",
    meaning:
      "A menu leads to another by a route for each page that it links to and the other is on.",
  },
};

/** @type {View} */
export const graphs = {
  id: "graphs",
  title: "Graphs",
  async render(context) {
    const branch = await currentSubsite(context);
    const view = Object.keys(GRAPHS).find((name) => name === context.route.graph) ?? "pages";
    return [
      h(
        "div",
        { class: "heading" },
        h(
          "div",
          {},
          !!branch.parent && trail(branch, (subsite) => context.with({ subsite })),
          h("h1", {}, branch.data.name),
        ),
        tabs(
          "Graphs",
          Object.entries(GRAPHS).map(([graph, { title }]) => ({
            text: title,
            href: context.with({ graph, "graph.parts": context.route["graph.parts"] }),
            current: graph === view,
          })),
        ),
      ),
      later(() => graph(context, branch, view)),
    ];
  },
};

/**
 * @param {Context} context
 * @param {Branch} branch
 * @param {string} view
 */
async function graph(context, branch, view) {
  const subsite = branch.data.id;
  const children = d3
    .sort(branch.children ?? [], (child) => -child.data.size)
    .map(({ data }) => data);
  const named = context.route["graph.parts"]?.split(" ") ?? [];
  const parts = children.map(({ id }) => id).filter((id) => context.live && named.includes(id));
  const [{ nodes, edges }] = await (parts.length > 0
    ? context.ask("graph-of-parts", { subsite, view, parts, links: LINKS })
    : context.ask("graph", { subsite, view, links: LINKS }));
  if (nodes.length === 0)
    return panel(GRAPHS[view].title, note("This section's pages have no such blocks."));
  const { unit, meaning } = GRAPHS[view];
  const names = nodes.map((node) => nameOf(context, node));
  const behind = h("div");
  const shown = new Set(nodes.map(({ id }) => id));

  /**
   * An edge's own id is a pair of positions, which mean other nodes once the site has changed.
   * @param {GraphEdge} edge
   */
  const keyOf = ({ source, target }) =>
    [nodes[source], nodes[target]].map(({ type, kind, id }) => `${kind}:${id || type}`).join(" ");

  /** @param {GraphEdge} edge */
  function open(edge) {
    context.remember({ "graph.edge": keyOf(edge) });
    picture.choose(edge);
    const title = `${count(edge.weight, unit)} from ${names[edge.source]} to ${names[edge.target]}`;
    const links = async () => {
      const whole = !context.live || edge.links.length === edge.weight;
      return linkTable(
        context,
        whole
          ? edge.links
          : await context.ask("graph-edge", { subsite, view, parts, edge: edge.id }),
        edge.weight,
      );
    };
    behind.replaceChildren(panel(title, later(links)));
  }

  /** @param {GraphEdge} edge */
  function reveal(edge) {
    context.remember({ "links.filter": "", "links.page": "" });
    open(edge);
    behind.scrollIntoView({ block: "nearest" });
  }

  const picture = graphPicture(
    nodes.map((node, at) => ({
      ...node,
      name: names[at],
      href: node.type === "others" ? nextParts(context, children, shown) : hrefOf(context, node),
    })),
    edges,
    unit,
    reveal,
  );
  const chosen = edges.find((edge) => keyOf(edge) === context.route["graph.edge"]);
  if (chosen) open(chosen);
  return [
    panel(
      GRAPHS[view].title,
      note(meaning, " Choose an arrow to see them, or a section to look inside it."),
      picture.element,
      context.live && children.length > 1 && partChooser(context, children, shown),
    ),
    behind,
    fold(
      context,
      "edges",
      "All edges as a table",
      panel(
        "Edges",
        table(
          "edges",
          [
            { title: "From", value: (edge) => names[edge.source] },
            { title: "To", value: (edge) => names[edge.target] },
            {
              title: "Weight",
              value: (edge) => edge.weight,
              cell: (edge) =>
                h(
                  "button",
                  { class: "link", onclick: () => reveal(edge) },
                  count(edge.weight, unit),
                ),
            },
          ],
          edges,
          context,
        ),
      ),
    ),
  ];
}

/**
 * The address of the graph with the next smaller children, and after the smallest with the largest.
 * @param {Context} context
 * @param {Subsite[]} children the largest first
 * @param {Set<string>} shown
 */
function nextParts(context, children, shown) {
  const first = children.findLastIndex(({ id }) => shown.has(id)) + 1;
  const next = children.slice(first, first + PARTS).map(({ id }) => id);
  return context.live ? context.with({ "graph.parts": next.join(" ") }) : "";
}

/**
 * @param {Context} context
 * @param {Subsite[]} children
 * @param {Set<string>} shown
 */
function partChooser(context, children, shown) {
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const parts = new FormData(event.currentTarget).getAll("part").join(" ");
    context.go(context.with({ "graph.parts": parts }));
  };
  const boxes = children.map(({ id, name, size }) =>
    h(
      "li",
      {},
      h(
        "label",
        {},
        h("input", { type: "checkbox", name: "part", value: id, checked: shown.has(id) }),
        ` ${name} `,
        h("span", { class: "size" }, number(size)),
      ),
    ),
  );
  return fold(
    context,
    "parts",
    "Choose the sections to compare",
    h(
      "form",
      { onsubmit },
      h("ul", { class: "pages parts" }, boxes),
      h("button", {}, "Draw these"),
    ),
  );
}

/**
 * @param {Context} context
 * @param {GraphNode} node
 */
function nameOf(context, { type, kind, id, name }) {
  if (type === "item") return name || (kind === "page" ? path(context, id) : "Links without text");
  const things = { page: "pages", structural: "menus", content: "lists" }[kind];
  if (type === "rest") return `Other ${things}`;
  const part = type === "others" ? "Other sections" : name;
  return kind === "page" ? part : `${kind === "content" ? "Lists" : "Menus"} in ${part}`;
}

/**
 * @param {Context} context
 * @param {GraphNode} node
 */
function hrefOf(context, { type, kind, id }) {
  if (type === "subsite") return context.with({ subsite: id });
  return type === "item" && kind === "page" && context.live
    ? context.to("where", { page: id })
    : "";
}

/**
 * @param {Context} context
 * @param {GraphLink[]} links
 * @param {number} total
 */
function linkTable(context, links, total) {
  /** @type {(title: string, key: "from" | "page") => import("lsg/table.js").Column<GraphLink>} */
  const pages = (title, key) => ({
    title,
    value: (link) => link[key],
    cell: (link) => pageLink(context, link[key]),
  });
  return [
    total > links.length && note(`These are the first ${number(links.length)}.`),
    table(
      "links",
      links[0]?.to == null
        ? [pages("From", "from"), pages("To", "page")]
        : [
            { title: "From block", value: (link) => link.from },
            pages("Through page", "page"),
            { title: "To block", value: (link) => link.to },
          ],
      links,
      context,
    ),
  ];
}
