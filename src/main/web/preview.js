// A stored page, read again from its source and shown with scripts off.
import { h } from "lsg/dom.js";
import { choice } from "lsg/parts.js";
import { call } from "lsg/server.js";
import { count } from "lsg/text.js";

const LINK = "data-lsg-link";

/** @type {[string, string][]} */
const WIDTHS = [
  ["1280", "Desktop, 1280 px"],
  ["800", "Tablet, 800 px"],
  ["390", "Phone, 390 px"],
  ["fit", "As wide as its box"],
];

/**
 * @typedef {object} Preview
 * @property {HTMLIFrameElement} frame
 * @property {Promise<Document>} loaded once the frame is in this document
 * @property {string} change how the page differs from what was imported, if it does
 */

/**
 * The frame shares this origin, so that its links can be measured; without allow-scripts, nothing
 * in it can use that.
 * @param {Context} context
 * @param {string} page
 * @returns {Promise<Preview>}
 */
export async function preview(context, page) {
  /** @type {{markup: string, current: boolean, unchanged: boolean, positions: number[], lost: number}} */
  const shown = await call("preview", { site: context.site.name, page });
  const frame = h("iframe", {
    sandbox: "allow-same-origin",
    title: `Preview of ${page}`,
    tabindex: -1,
    srcdoc: shown.markup,
  });
  /** @type {Promise<Document>} */
  const loaded = new Promise((resolve) => {
    frame.addEventListener("load", () => {
      const content = frame.contentDocument;
      if (!content) return;
      for (const [at, link] of linksOf(content)) {
        if (shown.positions[at] >= 0) link.setAttribute(LINK, String(shown.positions[at]));
        else link.removeAttribute(LINK);
      }
      for (const type of ["click", "auxclick", "submit"])
        content.addEventListener(type, (event) => event.preventDefault(), true);
      resolve(content);
    });
  });
  const added = shown.positions.filter((position) => position < 0).length;
  const change = !shown.current
    ? `The page has changed since it was imported, or scripts made some of its links: it lacks ${count(shown.lost, "link")} and has ${count(added, "new one")}.`
    : shown.unchanged
      ? ""
      : "The page has changed since it was imported. Its links read the same, but may lead elsewhere.";
  return { frame, loaded, change };
}

/**
 * A frame at a width that the user can choose, made smaller if it would not fit.
 * @param {Context} context
 * @param {string} usual one of the widths
 * @param {Child[]} content the frame, and what lies over it
 */
export function stage(context, usual, ...content) {
  let width = WIDTHS.find(([value]) => value === context.route.width)?.[0] ?? usual;
  const inner = h("div", { class: "stage" }, content);
  const box = h("div", { class: "preview" }, inner);
  const fit = () => {
    const pixels = Number(width) || box.clientWidth;
    inner.style.width = `${pixels}px`;
    inner.style.setProperty("--scale", String(Math.min(1, box.clientWidth / pixels) || 1));
  };
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = (event) => {
    width = event.target.value;
    context.remember({ width });
    fit();
  };
  new ResizeObserver(fit).observe(box);
  return [
    h("div", { class: "fields" }, choice("Width", { id: "width", onchange }, WIDTHS, width)),
    box,
  ];
}

/**
 * The stored position of the link that was clicked, if it has one.
 * @param {Event} event
 */
export function clickedLink({ target }) {
  const link = /** @type {Element} */ (target).closest(`[${LINK}]`);
  return link && Number(link.getAttribute(LINK));
}

/**
 * The elements of a previewed page's links, by their stored position.
 * @param {Document} content
 */
export function linksOf(content) {
  return new Map(
    [...content.querySelectorAll(`[${LINK}]`)].map((link) => [
      Number(link.getAttribute(LINK)),
      link,
    ]),
  );
}
